import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { Links } from '../../spills/response/links.service.js';
import { Cases } from '../../spills/spill-cases.service.js';
import { SpillDuties } from '../../spills/spill-duties.job.js';
import { PacketQuery, Packets } from './packet/packets.service.js';

@ApiTags('Evidence')
@Controller('api/v1/spills/:reference/evidence')
@Allow(...STAFF_ROLES)
export class SpillEvidenceController {
  constructor(
    private readonly cases: Cases,
    private readonly links: Links,
    private readonly duties: SpillDuties,
    private readonly packets: Packets,
  ) {}

  @Get()
  @ApiProduces('application/zip')
  @ApiOperation({
    summary: 'The evidence packet. The full one is for admins and caseworkers only.',
  })
  async download(
    @Param('reference') reference: string,
    @Query() { redacted = false }: PacketQuery,
    @Caller() staff: Staff,
  ) {
    const { town, practice, linkedTo, dutiesStale } = await this.cases.find(reference, staff);
    if (dutiesStale) await this.duties.workOut(reference);
    const others = await this.links.of(reference);
    const linked = linkedTo ? [linkedTo] : others.map((other) => other.reference);
    const subject = { id: reference, kind: 'spill', town, practice, linked };
    return this.packets.download(subject, staff, redacted);
  }
}
