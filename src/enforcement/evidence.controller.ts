import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../accounts/access.js';
import { type Staff, STAFF_ROLES } from '../accounts/staff.js';
import { PacketQuery, Packets } from '../evidence/packet/packets.js';
import { previewOf } from './instruments/letter.js';
import { Proceedings } from './proceedings.js';

@ApiTags('Evidence')
@Controller('api/v1/enforcement/:violation/evidence')
@Allow(...STAFF_ROLES)
export class EnforcementEvidenceController {
  constructor(
    private readonly proceedings: Proceedings,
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
    const docket = await this.proceedings.read(id, staff);
    const { town, practice } = docket.violation;
    const letters = docket.instruments
      .filter(({ issuedOn }) => issuedOn)
      .map((it) => ({ name: it.kind, paper: previewOf(docket, it).paper }));
    const subject = { id, kind: 'enforcement case', town, practice, linked: [], letters };
    return this.packets.download(subject, staff, redacted);
  }
}
