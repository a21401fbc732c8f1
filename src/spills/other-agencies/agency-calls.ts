import { randomUUID } from 'node:crypto';
import { FieldError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { RequiredText, Text } from '../../platform/web/fields.js';
import type { Town } from '../../town/rulebook/town.js';
import { loadOnset, refuseIfTooEarly } from '../onset.js';
import { readPastTime } from '../past-time.js';
import { AgencyCallReported } from '../spill.events.js';
import { AgencyCall } from './agency-call.entity.js';

export class AgencyCallInput {
  @RequiredText({ en: 'Choose the agency.', es: 'Elija la agencia.' }, { example: 'massdep' })
  agency!: string;
  @RequiredText({ en: 'Say who made the call.', es: 'Diga quién llamó.' }) calledBy!: string;
  @Text({ format: 'date-time', description: 'When, if not now.' }) calledAt?: string;
  @Text() trackingNumber?: string;
}

export async function recordAgencyCall(
  file: CaseFile,
  town: Town,
  input: AgencyCallInput,
  source: { by: string } | { linkId: string },
): Promise<void> {
  const { agency, calledBy, trackingNumber = null } = input;
  const known = Object.keys(town.otherAgencies);
  if (!known.includes(agency))
    throw new FieldError('agency', `Must be one of: ${known.join(', ')}.`);
  const now = { at: file.now };
  const calledAt = readPastTime('calledAt', input.calledAt, town.calendar, now) ?? file.now;
  refuseIfTooEarly('calledAt', calledAt, await loadOnset(file), town.calendar);
  const linkId = 'linkId' in source ? source.linkId : null;
  const call = { id: randomUUID(), agency, calledAt, calledBy, trackingNumber, linkId };
  await file.manager.insert(AgencyCall, {
    ...call,
    town: town.id,
    reference: file.id,
  });
  const called = town.otherAgencies[agency]?.name ?? agency;
  file.record(
    AgencyCallReported,
    { call: call.id, called, calledAt },
    { calledBy, trackingNumber, ...source },
  );
}
