import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { PacketQuery, Packets } from './packet/packets.service.js';

@ApiTags('Evidence')
@ApiProduces('application/zip')
@Controller('api/v1')
@Allow(...STAFF_ROLES)
export class EvidenceController {
  constructor(private readonly packets: Packets) {}

  @Get('spills/:reference/evidence')
  @ApiOperation({
    summary: 'The evidence packet. The full one is for admins and caseworkers only.',
  })
  spill(@Param('reference') id: string, @Query() query: PacketQuery, @Caller() staff: Staff) {
    return this.packets.download('spill', id, staff, query);
  }

  @Get('enforcement/:violation/evidence')
  @ApiOperation({ summary: "An enforcement case's evidence packet, with the letters issued." })
  enforcement(@Param('violation') id: string, @Query() query: PacketQuery, @Caller() staff: Staff) {
    return this.packets.download('enforcement', id, staff, query);
  }

  @Get('permits/:permit/evidence')
  @ApiOperation({ summary: "A permit's evidence packet, with the papers issued." })
  permit(@Param('permit') id: string, @Query() query: PacketQuery, @Caller() staff: Staff) {
    return this.packets.download('permit', id, staff, query);
  }
}
