import { Body, Controller, Get, Header, Param, Post } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller, Public } from '../../platform/auth/access.guard.js';
import { type Staff } from '../../platform/auth/staff.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import { Settings } from '../../platform/settings/settings.js';
import { plainText } from '../../platform/text/plain-text.js';
import { Parsed, RequiredOneOf, YesOrNo } from '../../platform/web/fields.js';
import { parseEmail, parsePhone } from '../../town/directory/contact-parsers.js';
import { Directory } from '../../town/directory/directory.service.js';
import { ServedTown } from '../../town/directory/served-town.decorator.js';
import type { Town } from '../../town/rulebook/town.js';
import { ScheduledBackups } from '../backup/scheduled-backups.job.js';
import { Heartbeat } from '../heartbeat.job.js';
import { SetupTasks } from './setup-tasks.service.js';
import { echoPath, SetupTests } from './setup-tests.service.js';
import { SetupPage } from './setup.page.js';
import { OPTIONAL } from './task.js';

class EmailTest {
  @Parsed('This', parseEmail, { required: true }) email!: string;
}

class TelephoneTest {
  @Parsed('The number', parsePhone, { required: true }) phone!: string;
}

class Skip {
  @RequiredOneOf(OPTIONAL) task!: string;
  @YesOrNo({ description: 'False puts it back on the list.' }) skip?: boolean;
}

const API = 'api/v1/towns/:town/setup';

@ApiTags('Setup')
@Controller()
@Allow('admin')
export class SetupController {
  constructor(
    private readonly tasks: SetupTasks,
    private readonly tests: SetupTests,
    private readonly directory: Directory,
    private readonly backups: ScheduledBackups,
    private readonly heartbeat: Heartbeat,
    private readonly settings: Settings,
  ) {}

  @Get('staff/setup')
  @ApiExcludeEndpoint()
  async start(@Caller() staff: Staff) {
    const [first = null] = await this.tasks.listTowns(staff);
    return this.page(first, staff);
  }

  @Get('staff/setup/:town')
  @ApiExcludeEndpoint()
  town(@ServedTown() town: Town, @Caller() staff: Staff) {
    return this.page(town, staff);
  }

  @Get(API)
  @ApiOperation({ summary: "Each task of a town's setup, its state, and what to do next." })
  async show(@ServedTown() town: Town) {
    return { tasks: await this.tasks.of(town) };
  }

  @Post(`${API}/address`)
  @ApiOperation({ summary: 'Tests that the public address leads back to this installation.' })
  async address(@ServedTown() town: Town) {
    await this.tests.testAddress();
    return this.showTask(town, 'address');
  }

  @Post(`${API}/email`)
  @ApiOperation({ summary: 'Sends a drill to this e-mail address.' })
  async email(@ServedTown() town: Town, @Body() { email }: EmailTest, @Caller() staff: Staff) {
    await this.tests.testSending('email', town, staff.name, email);
    return this.showTask(town, 'email');
  }

  @Post(`${API}/telephone`)
  @ApiOperation({ summary: 'Calls and texts this number with a drill.' })
  async telephone(
    @ServedTown() town: Town,
    @Body() { phone }: TelephoneTest,
    @Caller() staff: Staff,
  ) {
    await this.tests.testSending('telephone', town, staff.name, phone);
    return this.showTask(town, 'telephone');
  }

  @Post(`${API}/backups`)
  @ApiOperation({ summary: 'Makes a backup now, and reads it back.' })
  async backUp(@ServedTown() town: Town) {
    await this.backups.backUpNow();
    return this.showTask(town, 'backups');
  }

  @Post(`${API}/monitoring`)
  @ApiOperation({ summary: 'Sends a heartbeat now.' })
  async monitoring(@ServedTown() town: Town) {
    await this.heartbeat.run();
    return this.showTask(town, 'monitoring');
  }

  @Post(`${API}/skip`)
  @ApiOperation({ summary: 'Says that the town does without a task.' })
  async skip(@ServedTown() town: Town, @Body() { task, skip = true }: Skip) {
    await this.tests.skip(town, task, skip);
    return this.showTask(town, task);
  }

  @Get(echoPath(':secret'))
  @Public()
  @Header('Content-Type', 'text/plain')
  @ApiExcludeEndpoint()
  async echo(@Param('secret') secret: string) {
    if (await this.tests.isExpected(plainText(secret))) return secret;
    throw new NotFoundError(MESSAGES.pageNotFound);
  }

  private async page(town: Town | null, staff: Staff) {
    const [towns, tasks] = [this.directory.listTowns(staff), await this.tasks.of(town)];
    return <SetupPage {...{ town, towns, tasks }} settings={this.settings} />;
  }

  private async showTask(town: Town, anchor: string) {
    return { ...(await this.show(town)), anchor };
  }
}
