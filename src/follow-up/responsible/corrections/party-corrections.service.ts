import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { IsNull } from 'typeorm';
import { mayClaim } from '../../../intake/reports/may-claim.js';
import { inTowns, type Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { MESSAGES } from '../../../platform/errors/messages.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { clip } from '../../../platform/text/plain-text.js';
import { markGroupStale } from '../../../spills/linking/group.js';
import { Additions } from '../../../spills/reports/additions.service.js';
import { pickAnswers } from '../../../spills/reports/answers.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { Spill } from '../../../spills/spill.entity.js';
import { done, type Result } from '../page/draft.entity.js';
import type { PartyView } from '../party-views.service.js';
import type { DisowningInput, PartyAnswersInput } from '../responsible.dto.js';
import { CorrectionSeen, PartyAnswered, PartyCorrected } from '../responsible.events.js';
import { Submissions } from '../submissions.service.js';
import { describeAnswers, DETAIL_NAMES, isSettled, readAnswers, readDetails } from './details.js';
import { PartyCorrection } from './party-correction.entity.js';

const SAVED = done(
  'Your answers are saved. What you owe, below, follows from them.',
  'Sus respuestas están guardadas. Sus obligaciones, abajo, dependen de ellas.',
);
const REFERRED = done(
  "The town's staff have been asked to make your correction, since only they can change what they recorded. Until they do, your duties stand.",
  'Se pidió al personal del municipio que haga su corrección, pues solo ellos pueden cambiar lo que registraron. Mientras tanto, sus obligaciones siguen vigentes.',
);
const DISOWNED = done(
  "You have taken back your claim, and the town's staff will see that.",
  'Retiró su declaración, y el personal del municipio lo verá.',
);
const RECLAIMED = done(
  'You are marked as responsible again.',
  'Usted vuelve a figurar como responsable.',
);
const NOTHING_GIVEN = {
  en: 'You gave no answer, so nothing changed.',
  es: 'No dio ninguna respuesta, así que nada cambió.',
};

/** What a party says of the facts behind its duties. The duties follow, and staff are told. */
@Injectable()
export class PartyCorrections {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly submissions: Submissions,
    private readonly additions: Additions,
  ) {}

  answer(view: PartyView, input: PartyAnswersInput): Promise<Result[]> {
    const given = readAnswers(input, view);
    if (!Object.values(given).some(Boolean)) throw new ConflictError(NOTHING_GIVEN);
    return this.submissions.asResponsible(view, async (file, transaction) => {
      const standing = { ...view, ...(await reread(file, view)) };
      const before = readDetails(standing);
      const spell = (names: typeof DETAIL_NAMES) =>
        describeAnswers(names, before, given, view.town.calendar.timeZone);
      const changed = DETAIL_NAMES.filter(
        (name) => given[name] && !isDeepStrictEqual(given[name], before[name]),
      );
      const referred = changed.filter((name) => isSettled(name, standing));
      const applied = changed.filter((name) => !referred.includes(name));
      const answers = pickAnswers(given, applied);
      if (view.own) await this.additions.amend(transaction, view.own, answers, {});
      if (applied.length > 0) {
        // The report may say so already, while the spill does not.
        const { knownAt, ...rest } = answers;
        const partyKnewAt = view.own ? undefined : knownAt;
        const changes = { ...rest, ...(partyKnewAt && { partyKnewAt }) };
        if (Object.keys(changes).length > 0) await file.manager.update(Spill, file.id, changes);
        await markGroupStale(file);
        if (applied.some((name) => before[name])) await tellStaff(file, view, spell(applied), true);
        else if (!view.own)
          file.record(PartyAnswered, { link: view.link.id }, { words: spell(applied) });
      }
      if (referred.length === 0) return [SAVED];
      await tellStaff(file, view, spell(referred), false);
      return applied.length > 0 ? [SAVED, REFERRED] : [REFERRED];
    });
  }

  disown(view: PartyView, { reason }: DisowningInput): Promise<Result> {
    const words = `The spill is not theirs.${reason ? ` ${clip(reason, 2000)}` : ''}`;
    return this.submissions.through(view, async (file, transaction) => {
      const { spill, own } = await reread(file, view);
      if (own?.role === 'witness') return DISOWNED;
      const isTheirsToChange = own !== undefined && !spill.partyId && !own.partyId;
      if (isTheirsToChange) await this.additions.amend(transaction, own, { role: 'witness' }, {});
      await tellStaff(file, view, words, isTheirsToChange);
      return isTheirsToChange ? DISOWNED : REFERRED;
    });
  }

  reclaim(view: PartyView): Promise<Result> {
    return this.submissions.through(view, async (file, transaction) => {
      const { own } = await reread(file, view);
      if (own?.role !== 'witness') return RECLAIMED;
      if (!(await mayClaim(file.manager, own))) throw new ConflictError(MESSAGES.tooLateToClaim);
      await this.additions.amend(transaction, own, { role: 'responsible' }, {});
      await tellStaff(file, view, 'The spill is theirs after all.', true);
      return RECLAIMED;
    });
  }

  async markSeen(id: string, staff: Staff): Promise<void> {
    const where = { id, ...inTowns(staff) };
    const found = isUUID(id) && (await this.database.manager.findOneBy(PartyCorrection, where));
    if (!found) throw new NotFoundError('No correction has this id.');
    await this.ledger.withCase(found.caseId, async (file) => {
      if (!(await file.manager.existsBy(PartyCorrection, { id, seenAt: IsNull() }))) return;
      await file.manager.update(PartyCorrection, id, { seenAt: file.now });
      file.record(CorrectionSeen, { correction: id }, { by: staff.name });
    });
  }
}

/** The view was read before the lock was held, and the same request may have come twice. */
async function reread({ manager, id }: CaseFile, { own }: PartyView) {
  return {
    spill: await manager.findOneByOrFail(Spill, { reference: id }),
    own: own && (await manager.findOneByOrFail(Report, { id: own.id })),
  };
}

async function tellStaff(file: CaseFile, view: PartyView, words: string, applied: boolean) {
  const { manager, id: caseId, town, now } = file;
  const same = { caseId, words, applied };
  if (!applied && (await manager.existsBy(PartyCorrection, { ...same, seenAt: IsNull() }))) return;
  const { practice } = view.spill;
  await manager.insert(PartyCorrection, { ...same, id: randomUUID(), town, practice, madeAt: now });
  file.record(PartyCorrected, { link: view.link.id, applied }, { words });
}
