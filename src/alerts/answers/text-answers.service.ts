import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import { Clock, DAY, later } from '../../platform/clock/clock.js';
import type { LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import { Transmission } from '../../platform/outbox/phones/transmission.entity.js';
import { clip, spellList } from '../../platform/text/plain-text.js';
import { forTexting, TEXT_LENGTH } from '../../platform/text/texting.js';
import { Directory } from '../../town/directory/directory.service.js';
import { KIND_OF_SPILL, listDangers, spellAmount, spellPlace } from '../content/alert-content.js';
import { answerCode, needsAnswer } from '../alert.entity.js';
import { tellsOfHarm } from '../content/dangers.js';
import type { Incident } from '../incident.entity.js';
import { Incidents } from '../incidents.service.js';
import { spellStandDown } from '../messages/context.js';
import { coveredByText, findTexter, tellInReply } from '../rules/answers.js';
import { sendsIn } from '../sending/phone-worker.js';
import { type Response, RESPONSE_NAMES } from './acknowledgement.entity.js';
import { Acknowledgements } from './acknowledgements.service.js';

const UNDER_WAY = `
  SELECT case_id AS "caseId" FROM incidents WHERE asked_at > $1 AND (town = ANY ($2) OR practice OR drill_ends_at IS NOT NULL)
  UNION SELECT case_id FROM alerts WHERE next_step_at IS NOT NULL AND town = ANY ($2)`;

const WAS_TOLD = `
  SELECT FROM incidents JOIN recipients USING (case_id)
  WHERE asked_at > $1 AND split_part(case_id, '-', 2) = ANY ($2) AND address = $3`;

const WAS_WARNED = `
  SELECT FROM alerts JOIN recipients USING (case_id)
  WHERE warning IS NOT NULL AND alert_id = alerts.id AND scheduled_at > $1 AND address = $2`;

/** A spill for which a phone may answer. */
export interface Answerable {
  incident: Incident;
  code: string;
  /** One of the phone's departments has still to answer. */
  isOpen: boolean;
  /** A call or text about it has got through to the phone. */
  wasTold: boolean;
}

export interface TextAnswer {
  codes: string[];
  response?: Response;
  note?: string;
}

/** Answers by text. A phone answers only for the departments on whose call lists it is. */
@Injectable()
export class TextAnswers {
  constructor(
    private readonly directory: Directory,
    private readonly incidents: Incidents,
    private readonly acknowledgements: Acknowledgements,
    private readonly clock: Clock,
  ) {}

  /** Those that are being paged, and the last day's, gravest first. */
  async answerableBy(manager: EntityManager, phone: string): Promise<Answerable[]> {
    const rosters = (await this.directory.rosters(manager)).filter(({ agencies }) =>
      Object.values(agencies)
        .flat()
        .some(({ contacts }) => contacts.some(({ sms, voice }) => [sms, voice].includes(phone))),
    );
    const values = [later(this.clock.now(), -DAY), rosters.map(({ town }) => town)];
    const cases = await manager.query<{ caseId: string }[]>(UNDER_WAY, values);
    const found = await this.incidents.read(
      cases.map(({ caseId }) => caseId),
      manager,
    );
    const answerable = [...found.values()].flatMap((rows) => {
      const { incident, alerts } = rows;
      const roster = rosters.find(({ town }) => town === incident.town) ?? null;
      const texters = alerts.map((alert) => findTexter({ ...rows, roster }, alert, phone));
      const own = alerts.filter((_, index) => texters[index]);
      if (own.length === 0) return [];
      const wasTold = texters.some((texter) => texter && texter.told > 0);
      return {
        incident,
        code: answerCode(incident.caseId),
        isOpen: own.some(needsAnswer),
        wasTold,
      };
    });
    return answerable.sort(
      (a, b) => b.incident.severity - a.incident.severity || Number(b.code) - Number(a.code),
    );
  }

  /** For a phone that can answer for nothing now: whether it was told of one of these spills. */
  async wasRemovedFrom(manager: EntityManager, phone: string, codes: string[]): Promise<boolean> {
    const values = [later(this.clock.now(), -DAY), codes, phone];
    return (await manager.query<unknown[]>(WAS_TOLD, values)).length > 0;
  }

  /** Whether the phone is downstream, and has had word of a spill in the last day. */
  async wasWarned(manager: EntityManager, phone: string): Promise<boolean> {
    const values = [later(this.clock.now(), -DAY), phone];
    return (await manager.query<unknown[]>(WAS_WARNED, values)).length > 0;
  }

  /** Records the answer, and returns the reply with the spills that it was taken to be about. */
  async answer(transaction: LedgerTransaction, phone: string, all: Answerable[], said: TextAnswer) {
    const { response, note } = said;
    const named = findMeant(said, all);
    if (named.length === 0) {
      return { reply: `Nothing was acknowledged. ${howToAnswer(all, said)}`, about: [] };
    }
    const about = named.map(({ incident }) => incident.caseId);
    const summed = await summedUpWith(transaction.manager, phone, named);
    const files = await transaction.lockAll([...about, ...summed]);

    const newer: Incident[] = [];
    await this.incidents.changeAll(files, async (incidents) => {
      for (const state of incidents) {
        const words = about.includes(state.file.id) ? { response, note } : {};
        const behind = [];
        for (const alert of state.alerts) {
          const texter = findTexter(state, alert, phone);
          if (!texter) continue;
          const reply = { revision: coveredByText(texter.told), by: texter.to.name, ...words };
          await this.acknowledgements.record(state, alert, { ...reply, via: 'text' });
          if (needsAnswer(alert)) behind.push(alert);
        }
        if (behind.length === 0) continue;
        // The reply has room for the news of one spill.
        if (newer.push(state.incident) > 1) continue;
        for (const alert of behind) tellInReply(state, alert, phone);
      }
    });

    const isDone = ({ incident }: Answerable) => !newer.some((it) => it.caseId === incident.caseId);
    const covered = all.filter(
      (it) => files.some(({ id }) => id === it.incident.caseId) && isDone(it),
    );
    const done = named.filter(isDone);
    const more = covered.filter((it) => it.isOpen && !named.includes(it)).length;
    const [news] = newer;
    const left = all.filter(
      (it) => it.isOpen && !covered.includes(it) && it.incident.caseId !== news?.caseId,
    );
    const codes = [...done.map(({ code }) => code), ...(more > 0 ? [`${more} more`] : [])];
    const reply = [
      done.length > 0 && `Acknowledged ${spellList(codes)}.`,
      response && `Marked "${RESPONSE_NAMES[response]}".`,
      note &&
        (tellsOfHarm(note)
          ? 'Note saved. It pages NOBODY: call dispatch for help.'
          : 'Note saved.'),
      news &&
        `${answerCode(news.caseId)} has NEWER news: ${summarize(news)} Reply ACK ${answerCode(news.caseId)} again for that.`,
      ...done.map(({ incident }) => findLatest(incident)),
      left.length > 0 ? howToAnswer(left) : !news && 'Thank you.',
    ];
    return { reply: clip(forTexting(reply.filter(Boolean).join(' ')), TEXT_LENGTH), about };
  }
}

/** With no number, an ACK means the one spill that is waiting, and a response the one that is active. */
export function findMeant(said: TextAnswer, all: Answerable[]): Answerable[] {
  if (said.codes.length > 0) return all.filter(({ code }) => said.codes.includes(code));
  const candidates = listChoices(
    all.filter(({ wasTold }) => wasTold),
    said,
  );
  return candidates.length === 1 ? candidates : [];
}

function listChoices(all: Answerable[], said?: TextAnswer): Answerable[] {
  const open = all.filter(({ isOpen }) => isOpen);
  const mayBeAnswered = said?.response ?? (open.length === 0 && said?.note);
  return mayBeAnswered ? all.filter((it) => it.isOpen || isActive(it)) : open;
}

export const isActive = ({ incident }: Answerable) =>
  !incident.standDown && !incident.drillEndsAt && incident.closedRevision === null;

/** The other reports of the same place, in any text that summed them up under one of these. */
async function summedUpWith(manager: EntityManager, address: string, named: Answerable[]) {
  const since = new Date(Math.min(...named.map(({ incident }) => incident.askedAt.getTime())));
  const startedAt = MoreThanOrEqual(since);
  const texts = await manager.findBy(Transmission, { channel: 'sms', address, startedAt });
  return texts.map(sendsIn).flatMap((sends) => {
    const pages = sends.filter((it) => it.named && it.kind === 'page');
    const leads = pages.filter(
      (it) => it === pages.find(({ groupKey }) => groupKey === it.groupKey),
    );
    const places = leads.filter(({ caseId }) => named.some((it) => it.incident.caseId === caseId));
    return pages.flatMap((it) =>
      places.some(({ groupKey }) => groupKey === it.groupKey) ? it.caseId : [],
    );
  });
}

function summarize({ content }: Incident): string {
  const what = content.material ? ` (${clip(content.material, 30)})` : '';
  const amount = spellAmount(content);
  const parts = [
    `${KIND_OF_SPILL[content.classification]}${what} at ${clip(spellPlace(content), 60)}`,
    ...listDangers(content),
    ...(amount ? [clip(amount, 30)] : []),
  ];
  return `${parts.join('. ')}.`;
}

/** An answer may cross with news, so its reply says where a spill that has changed now stands. */
function findLatest(incident: Incident): string | false {
  if (incident.standDown) return spellStandDown(incident.caseId, incident.standDown, 80);
  return incident.urgentRevision > 1 && `The latest: ${summarize(incident)}`;
}

export function howToAnswer(all: Answerable[], said?: TextAnswer): string {
  const choices = listChoices(all, said);
  if (choices.length === 0) {
    const [only, ...others] = all.filter(({ wasTold }) => wasTold);
    const over = only?.incident.standDown && others.length === 0 && findLatest(only.incident);
    return `No alert is waiting for you.${over ? ` ${forTexting(over)}` : ''}`;
  }
  const shown = choices.slice(0, 4).map(({ code, incident: { content } }) => {
    return `ACK ${code} for ${clip(forTexting(spellPlace(content)), 30)}`;
  });
  const count = choices.length > 1 ? `${choices.length} alerts are open. Which? ` : '';
  return `${count}Reply ${shown.join(', or ')}${(said?.response ?? said?.note) ? ', and then your words' : ''}.`;
}
