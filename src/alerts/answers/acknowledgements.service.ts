import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { RateLimitError } from '../../platform/errors/domain-error.js';
import { Events } from '../../platform/events/events.service.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import type { AcknowledgedVia, Alert } from '../alert.entity.js';
import { OldNewsAcknowledged, ResponderReplied } from '../alert.events.js';
import type { OpenIncident } from '../incidents.service.js';
import { acknowledge } from '../rules/answers.js';
import { Acknowledgement, type Response } from './acknowledgement.entity.js';

export const LONGEST_NOTE = 2000;
const MOST_NOTES = 200;

export class DepartmentAnswered {
  constructor(readonly file: CaseFile) {}
}

export interface Reply {
  /** The revision that its giver had been told. */
  revision: number;
  by: string | null | undefined;
  via: AcknowledgedVia;
  response?: Response;
  note?: string;
}

/** What people say back. It may stop their own department's paging, and it never pages anyone. */
@Injectable()
export class Acknowledgements {
  constructor(
    private readonly database: Database,
    private readonly events: Events,
  ) {}

  /** Saying the same again changes nothing. */
  async record(state: OpenIncident, alert: Alert, reply: Reply): Promise<void> {
    const { file, incident } = state;
    const { revision, via, response = null, note = null } = reply;
    const by = reply.by ? clip(oneLine(reply.by), 200) : null;
    const wasAnswered = alert.acknowledgedAt !== null;
    acknowledge(state, alert, { revision, by, via });
    const answers = !wasAnswered && alert.acknowledgedAt !== null;

    const earlier = await file.manager.find(Acknowledgement, {
      where: { caseId: file.id, alertId: alert.id },
      order: { seq: 'ASC' },
    });
    const sinceAsked = earlier.filter(
      (it) => it.revision >= Math.min(revision, incident.urgentRevision),
    );
    const last = sinceAsked.findLast((it) => it.response !== null || it.note !== null);
    const saysMore =
      (response !== null || note !== null) &&
      !(last?.response === response && last.note === note && last.givenBy === by);
    const isOfOldNews = !alert.acknowledgedAt && !earlier.some((it) => it.revision >= revision);
    if (!answers && !saysMore && !isOfOldNews) return;
    if (!answers && earlier.length >= MOST_NOTES) {
      const detail = `A department may add ${MOST_NOTES} notes to one spill. This one was not saved.`;
      throw new RateLimitError(detail);
    }

    const { id: alertId, town, caseId, agency } = alert;
    const said = saysMore ? { response, note } : { response: null, note: null };
    const row = {
      id: randomUUID(),
      town,
      caseId,
      alertId,
      revision,
      givenAt: file.now,
      givenBy: by,
      via,
    };
    await file.manager.insert(Acknowledgement, { ...row, ...said });
    const about = { alert: alertId, agency, via };
    if (isOfOldNews) file.record(OldNewsAcknowledged, { ...about, revision }, { by });
    if (saysMore) file.record(ResponderReplied, { ...about, response }, { by, note });
    if (answers && !incident.drillEndsAt) await this.events.publish(new DepartmentAnswered(file));
  }

  /** Those with a response or a note, oldest first. */
  async responsesTo(caseIds: string[]): Promise<Acknowledgement[]> {
    const all = await this.database.manager.find(Acknowledgement, {
      where: { caseId: In(caseIds) },
      order: { seq: 'ASC' },
    });
    return all.filter(({ response, note }) => response !== null || note !== null);
  }
}
