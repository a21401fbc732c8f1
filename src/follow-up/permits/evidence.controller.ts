import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { PacketQuery, Packets } from '../../records/evidence/packet/packets.service.js';
import { writePaper } from './papers.js';
import { Permits } from './permits.service.js';

@ApiTags('Evidence')
@Controller('api/v1/permits/:permit/evidence')
@Allow(...STAFF_ROLES)
export class PermitEvidenceController {
  constructor(
    private readonly permits: Permits,
    private readonly packets: Packets,
  ) {}

  @Get()
  @ApiProduces('application/zip')
  @ApiOperation({ summary: "A permit's evidence packet, with the papers issued." })
  async download(
    @Param('permit') id: string,
    @Query() { redacted = false }: PacketQuery,
    @Caller() staff: Staff,
  ) {
    const { permit, allSteps } = await this.permits.read(id, staff);
    const letters = allSteps.flatMap((step) => {
      const paper = writePaper(step);
      return paper ? { name: step.kind.replace('.', '-'), paper } : [];
    });
    const { town, practice } = permit;
    const subject = { id, kind: 'permit', town, practice, linked: [], letters };
    return this.packets.download(subject, staff, redacted);
  }
}
