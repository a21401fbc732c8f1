import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { Between } from 'typeorm';
import { type StrikeChange, struckAtAfter } from '../../../cases/strikes/strikes.js';
import { inTowns, type Staff } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { Database } from '../../../platform/database/database.js';
import { FieldError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { OnEvent } from '../../../platform/events/events.service.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { RequiredText, Text, Whole } from '../../../platform/web/fields.js';
import { pastDay } from '../../../platform/web/past-day.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { TrainingLogged, TrainingMarked } from '../annual.events.js';
import { ListedFiguresSought } from '../listed-figures.js';
import { Training } from './training.entity.js';

export const TRAINING_PAGE = '/staff/training';

export class TrainingInput {
  @RequiredText('Choose the town.') town!: string;
  @Text({ format: 'date', description: 'If not today.' }) day?: string;
  @RequiredText('Say what it covered.') topic!: string;
  @Whole(10_000, { required: true }) people!: number;
  @Text() attendees?: string;
}

@Injectable()
export class Trainings {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
  ) {}

  async list(staff: Staff): Promise<Training[]> {
    const where = { ...inTowns(staff), practice: await this.directory.inPractice() };
    const order = { day: 'DESC', topic: 'ASC' } as const;
    return this.database.manager.find(Training, { where, order, withDeleted: true });
  }

  async add(input: TrainingInput, staff: Staff) {
    const { id: town, calendar } = this.directory.servedBy(staff, input.town);
    const { topic, people, attendees } = input;
    if (people === 0) throw new FieldError('people', 'Enter how many were trained.');
    const [id, practice] = [randomUUID(), await this.directory.inPractice()];
    await this.ledger.withTown(town, async (file) => {
      const day = pastDay('day', input.day, calendar.dateOf(file.now));
      await file.manager.insert(Training, { id, town, practice, day, topic, people, attendees });
      file.record(TrainingLogged, { id, day, people }, { topic, by: staff.name });
    });
    return { id };
  }

  async mark(id: string, change: StrikeChange, reason: string, staff: Staff) {
    const find = { where: { id, ...inTowns(staff) }, withDeleted: true };
    const found = isUUID(id) && (await this.database.manager.findOne(Training, find));
    if (!found) throw new NotFoundError('There is no such training.');
    await this.ledger.withTown(found.town, async (file) => {
      const locked = await file.manager.findOneOrFail(Training, find);
      await file.manager.update(Training, id, {
        struckAt: struckAtAfter(change, locked, file.now),
      });
      file.record(TrainingMarked[change], { id, day: found.day }, { reason, by: staff.name });
    });
  }

  @OnEvent(ListedFiguresSought)
  async count({ scope: { town, practice, period }, figures }: ListedFiguresSought): Promise<void> {
    const where = { town: town.id, practice, day: Between(period.firstDay, period.lastDay) };
    const held = await this.database.manager.find(Training, { where, order: { day: 'ASC' } });
    figures.push({
      id: 'trainings-held',
      label: 'Training sessions held',
      columns: ['Day', 'Topic', 'People trained'],
      rows: held.map(({ day, topic, people }) => ({
        page: TRAINING_PAGE,
        cells: [spellDate(day), topic, String(people)],
      })),
      isPrinted: true,
    });
  }
}
