import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { addStep, changeStep, removeStep, setLines } from './changes.js';
import { ContactViews } from './contact-views.service.js';
import { ContactsEditor } from './contacts-editor.service.js';
import { GoingLive, LinesInput, NewStep, StepChange, Versioned } from './contacts.dto.js';

@ApiTags('Contacts')
@Controller('api/v1/towns/:town/contacts')
export class RosterController {
  constructor(
    private readonly views: ContactViews,
    private readonly editor: ContactsEditor,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: "A town's contacts, their version, and the coming fortnight's gaps." })
  show(@Param('town') town: string, @Caller() staff: Staff) {
    return this.views.json(town, staff);
  }

  @Post('go-live')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: 'Puts the draft to use: reports alert these contacts from now on.' })
  async goLive(@Param('town') town: string, @Body() input: GoingLive, @Caller() staff: Staff) {
    await this.editor.goLive(this.views.editBy(staff, town, input), input.confirm);
    return this.show(town, staff);
  }

  @Post('lines')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: 'Sets the hotline, the staffed line, recording and the drills.' })
  lines(@Param('town') town: string, @Body() input: LinesInput, @Caller() staff: Staff) {
    const { hotline, staffedLine, recordCalls, every, day, at } = input;
    const typed = { hotline, staffedLine, recordCalls, drills: every && { every, day, at } };
    return this.views.change(staff, town, input, (roster) => setLines(roster, typed));
  }

  @Post('steps')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: "Adds a step at the end of a department's ladder." })
  add(@Param('town') id: string, @Body() input: NewStep, @Caller() staff: Staff) {
    const town = this.views.town(id, staff);
    return this.views.change(staff, id, input, (roster) => {
      addStep(roster, town, input.agency?.toLowerCase(), input.wait);
    });
  }

  @Post('steps/:id')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: "Changes a step's wait, or moves it." })
  change(
    @Param('town') town: string,
    @Param('id') id: string,
    @Body() input: StepChange,
    @Caller() staff: Staff,
  ) {
    return this.views.change(staff, town, input, (roster) => {
      changeStep(roster, id, input.wait, input.position);
    });
  }

  @Post('steps/:id/remove')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: 'Removes a step that has nobody on it.' })
  remove(
    @Param('town') town: string,
    @Param('id') id: string,
    @Body() input: Versioned,
    @Caller() staff: Staff,
  ) {
    return this.views.change(staff, town, input, (roster) => removeStep(roster, id));
  }
}
