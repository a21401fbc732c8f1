import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ConflictError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { requireUnchanged } from '../../../platform/web/conflict.js';
import { changedFields } from '../../../platform/web/edits.js';
import {
  Between,
  RequiredOneOf,
  RequiredText,
  Text,
  wasSent,
} from '../../../platform/web/fields.js';
import { refuseIfMissing } from '../../../town/parties/addresses.js';
import { type InstrumentKind, INSTRUMENTS } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementCase } from '../enforcement-cases.service.js';
import type { EnforcementView } from '../enforcement-view.js';
import {
  InstrumentDrafted,
  InstrumentIssued,
  InstrumentRedrafted,
  InstrumentWithdrawn,
} from '../enforcement.events.js';
import { lockCharges } from '../money/charge.js';
import { countOffenses } from '../money/penalties.js';
import { recordStep } from '../steps/recording.js';
import { hasPlace, listMissing, listRecipients, spellProperty } from './addresses.js';
import { Instrument, instrumentPage, isDraft, PENALTIES } from './instrument.entity.js';
import { writeLetter } from './letter.js';
import { writeParticulars } from './particulars.js';
import { restedOnBy, startSequel, stepOfIssuing } from './sequels.js';
import { fill } from './template.js';
import { readTerms, TermsInput } from './terms.js';

export class DraftInput extends TermsInput {
  @RequiredOneOf(INSTRUMENTS) kind!: InstrumentKind;
  @Text({ description: 'The paper that is heard, where more than one could be.' }) aboutId?: string;
}

export class SigningInput {
  @RequiredText('Name the person who signs it.') signedBy!: string;
  @Between(0, 1e9, { description: "The draft's version that was read." }) version?: number;
  @Text({ description: 'The amount that the preview showed, in cents.' }) was?: string;
}

export async function draft(work: EnforcementCase, input: DraftInput) {
  const { file, by } = work;
  const { kind } = input;
  const typed = termsFor(work, kind, input);
  const terms = { ...startSequel(work.view, kind, input.aboutId), ...omitUndefined(typed) };
  const waiting = findSameDraft(work.view, { kind, terms });
  if (waiting) return { ...waiting, page: instrumentPage(waiting) };
  const id = randomUUID();
  const instrument = {
    id,
    town: file.town,
    reference: file.id,
    kind,
    terms,
    version: 1,
    recipientIds: [],
  };
  await file.manager.insert(Instrument, instrument);
  file.record(InstrumentDrafted, { instrument: id, kind }, { by });
  return { ...instrument, page: instrumentPage(instrument) };
}

export async function redraft(work: EnforcementCase, id: string, input: TermsInput) {
  const { kind, version, terms: before } = findDraft(work, id, input.version);
  const typed = termsFor(work, kind, input);
  // A penalty for one day stays one when that day is moved.
  const follows = (term: string) => term === 'to' && before.to === before.from && !!input.from;
  const sent = Object.entries(typed).filter(([term]) => wasSent(input, term) || follows(term));
  const terms = { ...before, ...Object.fromEntries(sent) };
  if (changedFields(before, terms).length > 0) {
    await work.file.manager.update(Instrument, id, { terms, version: version + 1 });
    work.file.record(InstrumentRedrafted, { instrument: id, kind }, { by: work.by });
  }
  return { page: instrumentPage({ reference: work.file.id, id }) };
}

/** Freezes the letter as it reads today. */
export async function issue(
  work: EnforcementCase,
  id: string,
  { signedBy, version, was }: SigningInput,
) {
  const instrument = findDraft(work, id, version);
  // Two cases that arise from one spill take turns, so that they cannot both bill its costs.
  if (instrument.kind === 'cost-notice')
    await work.transaction.lockAll(work.view.spillCosts.spills);
  if (PENALTIES.includes(instrument.kind)) await lockCharges(work.file);
  const { file, view, by } = await work.reload();
  const { blocks, cents = null, billed } = writeParticulars(view, instrument);
  refuseIfMissing(listMissing(view, instrument));
  if (was !== undefined && was !== String(cents ?? 0)) {
    throw new ConflictError(
      `The amount has changed since that preview, and is now ${spellCents(cents ?? 0)}. Check it, and then issue it.`,
    );
  }
  const paper = writeLetter(view, instrument, blocks, signedBy);
  const issued = {
    cents,
    issuedOn: view.today,
    recipientIds: listRecipients(view, instrument).map((party) => party.id),
  };
  await file.manager.update(Instrument, id, {
    ...issued,
    paper,
    terms: { ...instrument.terms, billed, offenses: countOffenses(view, instrument) },
  });
  const { kind } = instrument;
  const paperHash = sha256(JSON.stringify(paper));
  file.record(
    InstrumentIssued,
    { instrument: id, kind, cents },
    { signedBy, by, paper, paperHash },
  );
  const step = stepOfIssuing(view, instrument);
  if (step) await recordStep(await work.reload(), step);
  return { id, kind, ...issued };
}

export async function withdraw({ file, view, by }: EnforcementCase, id: string, reason: string) {
  const instrument = view.instrument(id);
  if (instrument.withdrawnOn) throw new ConflictError('It has already been withdrawn.');
  const restsOnIt = view
    .inForce()
    .find(
      ({ kind, terms }) =>
        terms.orderId === id ||
        (kind === 'lien-release' && terms.aboutId === id) ||
        (kind === 'lien' && instrument.kind === 'cost-notice' && instrument.issuedOn),
    );
  if (restsOnIt) throw restedOnBy(view, restsOnIt);
  if (view.step('paid', instrument))
    throw new ConflictError('Money has been paid on it. Strike out the payments first.');
  await file.manager.update(Instrument, id, { withdrawnOn: view.today });
  file.record(InstrumentWithdrawn, { instrument: id, kind: instrument.kind }, { reason, by });
}

function findDraft({ view }: EnforcementCase, id: string, seen: number | undefined): Instrument {
  const instrument = view.instrument(id);
  if (!isDraft(instrument)) {
    throw new ConflictError(
      'Once issued or withdrawn it never changes. Draft another in its place.',
    );
  }
  requireUnchanged(seen, instrument.version, 'Their draft is shown on this page.');
  return instrument;
}

const omitUndefined = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, it]) => it !== undefined)) as Values;

function termsFor({ view }: EnforcementCase, kind: InstrumentKind, input: TermsInput) {
  const text = fill(view.ruleFor(kind).template, view);
  return readTerms(input, {
    text,
    from: PENALTIES.includes(kind) ? view.violation.happenedOn : undefined,
  });
}

/** A draft that nobody has reworded follows the case's corrected facts. Any other loses a false place. */
export async function refill({ file, view: before, reload }: EnforcementCase): Promise<void> {
  const { view } = await reload();
  for (const { id, kind, terms, version, issuedOn } of before.instruments) {
    const { template } = before.ruleFor(kind);
    const placed = hasPlace(before)
      ? terms.text
      : terms.text.replaceAll(spellProperty(before), () => spellProperty(view));
    const text = terms.text === fill(template, before) ? fill(template, view) : placed;
    if (issuedOn || text === terms.text) continue;
    await file.manager.update(Instrument, id, {
      terms: { ...terms, text },
      version: version + 1,
    });
  }
}

/** A draft that is already waiting with these very terms. */
function findSameDraft(view: EnforcementView, wanted: Pick<Instrument, 'kind' | 'terms'>) {
  // As it would be stored, with nothing left undefined.
  const terms: unknown = JSON.parse(JSON.stringify(wanted.terms));
  return view.instruments.find(
    (it) => it.kind === wanted.kind && isDraft(it) && isDeepStrictEqual(it.terms, terms),
  );
}
