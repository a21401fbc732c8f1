import { Controller, Get } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { In, IsNull } from 'typeorm';
import { Public } from '../../accounts/access.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { Delivery } from '../../outbox/delivery.entity.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { Alert } from '../alert.entity.js';
import { PracticePage } from './practice.page.js';

const ALERTS_SHOWN = 40;

@Controller('practice')
@Public()
@ApiExcludeController()
export class PracticeController {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
  ) {}

  @Get()
  async inbox() {
    await this.directory.requirePractice();
    const { manager } = this.database;
    const alerts = await manager.find(Alert, {
      where: { endedAt: IsNull() },
      order: { raisedAt: 'DESC' },
      take: ALERTS_SHOWN,
    });
    const deliveries = await manager.find(Delivery, {
      where: { alertId: In(alerts.map(({ id }) => id)), status: 'practice' },
      order: { seq: 'ASC' },
    });
    return <PracticePage alerts={alerts} deliveries={deliveries} rulebook={this.rulebook} />;
  }
}
