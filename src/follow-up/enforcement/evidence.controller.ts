import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { PacketQuery, Packets } from '../../records/evidence/packet/packets.service.js';
import { EnforcementCases } from './enforcement-cases.service.js';
import { previewLetter } from './instruments/letter.js';

@ApiTags('Evidence')
@Controller('api/v1/enforcement/:violation/evidence')
@Allow(...STAFF_ROLES)
export class EnforcementEvidenceController {
  constructor(
    private readonly cases: EnforcementCases,
    private readonly packets: Packets,
  ) {}

  @Get()
  @ApiProduces('application/zip')
  @ApiOperation({ summary: "An enforcement case's evidence packet, with the letters issued." })
  async download(
    @Param('violation') id: string,
    @Query() { redacted = false }: PacketQuery,
    @Caller() staff: Staff,
  ) {
    const view = await this.cases.read(id, staff);
    const { town, practice } = view.violation;
    const letters = view.instruments
      .filter(({ issuedOn }) => issuedOn)
      .map((it) => ({ name: it.kind, paper: previewLetter(view, it).paper }));
    const subject = { id, kind: 'enforcement case', town, practice, linked: [], letters };
    return this.packets.download(subject, staff, redacted);
  }
}
