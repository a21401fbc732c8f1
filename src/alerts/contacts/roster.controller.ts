import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, STAFF_ROLES } from '../../platform/auth/staff.js';
import { download } from '../../platform/web/download.js';
import { writeContactsFile } from '../../town/directory/contacts-export.js';
import { ForTown, type TownRequest } from '../../town/directory/served-town.decorator.js';
import { Drills } from '../drills/drills.service.js';
import { addStep, changeStep, removeStep, removeWater, saveWater, setLines } from './changes.js';
import { ContactViews } from './contact-views.service.js';
import { ContactsEditor } from './contacts-editor.service.js';
import {
  GoingLive,
  LinesInput,
  NewStep,
  StepChange,
  Versioned,
  WaterInput,
} from './contacts.dto.js';

@ApiTags('Contacts')
@Allow(...CASEWORKERS)
@Controller('api/v1/towns/:town/contacts')
export class RosterController {
  constructor(
    private readonly views: ContactViews,
    private readonly editor: ContactsEditor,
    private readonly drills: Drills,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: "A town's contacts, their version, and the coming fortnight's gaps." })
  show(@ForTown() request: TownRequest) {
    return this.views.json(request);
  }

  @Get('file')
  @ApiOperation({ summary: 'The contacts as a file that `spillway contacts load` reads.' })
  async file(@ForTown() request: TownRequest) {
    const { roster } = await this.views.of(request);
    const file = Buffer.from(writeContactsFile(roster));
    return download(file, 'application/yaml', `${roster.town}-contacts.yaml`);
  }

  @Post('drills')
  @ApiOperation({
    summary:
      'Sends a drill to every contact. A second request within ten seconds is the same drill.',
  })
  async drill(@ForTown() request: TownRequest) {
    const reference = await this.drills.startOnce(this.views.town(request).id);
    return { reference, anchor: 'drill' };
  }

  @Post('go-live')
  @ApiOperation({ summary: 'Puts the draft to use: reports alert these contacts from now on.' })
  async goLive(@ForTown() request: TownRequest, @Body() input: GoingLive) {
    await this.editor.goLive(this.views.editBy(request), input.confirm);
    return this.show(request);
  }

  @Post('lines')
  @ApiOperation({ summary: 'Sets the hotline, the staffed line, recording and the drills.' })
  @ApiBody({ type: LinesInput })
  lines(@ForTown() request: TownRequest) {
    return this.views.change(request, LinesInput, setLines);
  }

  @Post('steps')
  @ApiOperation({ summary: "Adds a step at the end of a department's call list." })
  @ApiBody({ type: NewStep })
  add(@ForTown() request: TownRequest) {
    return this.views.change(request, NewStep, addStep);
  }

  @Post('steps/:id')
  @ApiOperation({ summary: "Changes a step's wait, or moves it." })
  @ApiBody({ type: StepChange })
  change(@ForTown() request: TownRequest, @Param('id') id: string) {
    return this.views.change(request, StepChange, (roster, input) => {
      changeStep(roster, id, input);
    });
  }

  @Post('steps/:id/remove')
  @ApiOperation({ summary: 'Removes a step that has nobody on it.' })
  @ApiBody({ type: Versioned })
  remove(@ForTown() request: TownRequest, @Param('id') id: string) {
    return this.views.change(request, Versioned, (roster) => removeStep(roster, id));
  }

  @Post('waters')
  @ApiOperation({ summary: 'Adds a water body, on which contacts can then be listed.' })
  @ApiBody({ type: WaterInput })
  addWater(@ForTown() request: TownRequest) {
    return this.views.change(request, WaterInput, (roster, { name }) => {
      saveWater(roster, name);
    });
  }

  @Post('waters/:id')
  @ApiOperation({ summary: 'Renames a water body.' })
  @ApiBody({ type: WaterInput })
  renameWater(@ForTown() request: TownRequest, @Param('id') id: string) {
    return this.views.change(request, WaterInput, (roster, { name }) => {
      saveWater(roster, name, id);
    });
  }

  @Post('waters/:id/remove')
  @ApiOperation({ summary: 'Removes a water body that has nobody listed.' })
  @ApiBody({ type: Versioned })
  removeWater(@ForTown() request: TownRequest, @Param('id') id: string) {
    return this.views.change(request, Versioned, (roster) => removeWater(roster, id));
  }
}
