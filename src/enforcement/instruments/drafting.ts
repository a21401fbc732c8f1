import { randomUUID } from 'node:crypto';
import { INSTRUMENTS, type InstrumentKind } from '../../rulebook/enforcement-facts.js';
import { sha256 } from '../../text/secrets.js';
import { outOfOrder, requireUnchanged } from '../../web/conflict.js';
import { Between, RequiredOneOf, RequiredText } from '../../web/fields.js';
import type { Proceeding } from '../proceedings.js';
import { Instrument, instrumentPage, PENALTIES } from './instrument.entity.js';
import { fill, letterOf, listDestinations } from './letter.js';
import { particularsOf } from './particulars.js';
import { termsOf, TermsInput } from './terms.js';

export class DraftInput extends TermsInput {
  @RequiredOneOf(INSTRUMENTS) kind!: InstrumentKind;
}

export class SigningInput {
  @RequiredText('Name the person who signs it.') signedBy!: string;
  @Between(0, 1e9, { description: "The draft's version that was read." }) version?: number;
}

export async function draft(work: Proceeding, input: DraftInput) {
  const { file, by } = work;
  const { kind } = input;
  const terms = termsFor(work, kind, input);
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
  file.record('instrument.drafted', { instrument: id, kind }, { by });
  return { ...instrument, page: instrumentPage(instrument) };
}

export async function redraft(work: Proceeding, id: string, input: TermsInput): Promise<void> {
  const { kind, version } = draftOf(work, id, input.version);
  await work.file.manager.update(Instrument, id, {
    terms: termsFor(work, kind, input),
    version: version + 1,
  });
}

/** Freezes the letter as it reads today. */
export async function issue(work: Proceeding, id: string, { signedBy, version }: SigningInput) {
  const { file, docket, by } = work;
  const instrument = draftOf(work, id, version);
  const { blocks, cents = null } = particularsOf(docket, instrument);
  const paper = letterOf(docket, instrument, blocks, signedBy);
  const issued = {
    cents,
    issuedOn: docket.today,
    recipientIds: listDestinations(docket, instrument),
  };
  await file.manager.update(Instrument, id, { ...issued, paper });
  const { kind } = instrument;
  const paperHash = sha256(JSON.stringify(paper));
  file.record(
    'instrument.issued',
    { instrument: id, kind, cents },
    { signedBy, by, paper, paperHash },
  );
  return { id, kind, ...issued };
}

export async function withdraw({ file, docket, by }: Proceeding, id: string, reason: string) {
  const instrument = docket.instrument(id);
  if (instrument.withdrawnOn) throw outOfOrder('It has already been withdrawn.');
  const restsOnIt = docket
    .inForce()
    .find(
      ({ kind, terms }) =>
        terms.orderId === id ||
        (kind === 'lien' && instrument.kind === 'cost-notice' && instrument.issuedOn),
    );
  if (restsOnIt)
    throw outOfOrder(
      `The ${docket.ruleFor(restsOnIt.kind).name.toLowerCase()} rests on it. Withdraw that first.`,
    );
  if (docket.step('paid', instrument))
    throw outOfOrder('Money has been paid on it. Reverse the payments first.');
  await file.manager.update(Instrument, id, { withdrawnOn: docket.today });
  file.record('instrument.withdrawn', { instrument: id, kind: instrument.kind }, { reason, by });
}

function draftOf({ docket }: Proceeding, id: string, seen: number | undefined): Instrument {
  const instrument = docket.instrument(id);
  if (instrument.issuedOn || instrument.withdrawnOn) {
    throw outOfOrder('Once issued or withdrawn it never changes. Draft another in its place.');
  }
  requireUnchanged(seen, instrument.version, 'Their draft is shown on this page.');
  return instrument;
}

function termsFor({ docket }: Proceeding, kind: InstrumentKind, input: TermsInput) {
  const text = fill(docket.ruleFor(kind).template, docket);
  return termsOf(input, {
    text,
    from: PENALTIES.includes(kind) ? docket.violation.happenedOn : undefined,
  });
}

/** A draft that nobody has reworded follows the case's corrected facts. */
export async function refill({ file, docket: before, again }: Proceeding): Promise<void> {
  const { docket } = await again();
  for (const { id, kind, terms, version, issuedOn } of before.instruments) {
    const { template } = before.ruleFor(kind);
    if (issuedOn || terms.text !== fill(template, before)) continue;
    await file.manager.update(Instrument, id, {
      terms: { ...terms, text: fill(template, docket) },
      version: version + 1,
    });
  }
}
