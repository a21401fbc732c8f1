import type { ParsedEntry } from '../../platform/ledger/history.js';
import { capitalized } from '../../platform/text/plain-text.js';
import { PERMIT_STEPS, type PermitStepName } from '../../town/rulebook/permit-facts.js';

/** Only for the types whose own name does not read as a sentence. */
const TITLES: Record<string, string> = {
  'agency-call.reported': 'Call to another agency noted',
  'alert.acknowledged-old-news':
    'Earlier news acknowledged, while newer news still needed an answer',
  'alert.ladder-ran-out': 'Every contact tried, with no answer',
  'alert.passed': 'Alert passed on to the next contact',
  'alert.responded': 'Word from a responder',
  'alert.stopped-by-restore': 'Alert stopped as long past, when a backup was restored',
  'alert.superseded': 'Alert replaced by a new one',
  'alerts.raised-again': 'Departments alerted again',
  'alerts.stood-down': 'Departments stood down',
  'alerts.updated': 'Update for the departments',
  'attachment.lost': 'A file sent by text could not be fetched',
  'call.recorded': 'Hotline call recorded',
  'call.returned': 'Caller rung back',
  'case.disposed': 'Records disposed of',
  'cleanup.added': 'Cleanup logged',
  'confirmation.received': 'Written confirmation received',
  'cost.added': 'Cost logged',
  'delivery.retrying': 'Message to be tried again',
  'delivery.reworded': 'Message updated before it left',
  'delivery.withdrawn': 'Message withdrawn',
  'discharge.scheduled': 'Removal of the discharge scheduled',
  'duty.moved': 'Deadline worked out again',
  'duty.overdue': 'Deadline missed',
  'duty.reminded': 'Reminder issued',
  'duty.withdrawn': 'Duty no longer applies',
  'enforcement.answered': 'Explanation and plan received',
  'enforcement.complied': 'Notice or order complied with',
  'enforcement.cost': 'Cost incurred',
  'enforcement.endangered': 'Found to have endangered people or the environment',
  'enforcement.harms-program': 'Found to harm the stormwater program',
  'enforcement.misreported': 'Found to have reported inaccurately',
  'enforcement.paid': 'Payment received',
  'enforcement.protested': 'Costs protested',
  'enforcement.received': 'Notice or order received',
  'enforcement.sent': 'Notice or order sent',
  'enforcement.started': 'Enforcement case opened',
  'incident.numbered': "Dispatch's incident number noted",
  'instrument.drafted': 'Notice or order drafted',
  'instrument.issued': 'Notice or order issued',
  'instrument.withdrawn': 'Notice or order withdrawn',
  'link.issued': 'Private link issued',
  'link.revoked': 'Private link revoked',
  'party.named': 'Responsible party named',
  'party.withdrawn': 'Responsible party withdrawn',
  'personal.erased': 'Personal details erased',
  'report.added-to': 'Reporter added to the report',
  'report.linked': 'Another report linked to this spill',
  'report.unlinked': 'Another report unlinked from this spill',
  'sample.added': 'Sample logged',
  'site-record.attestation-requested': 'Facility asked whether it still holds its record',
  'site-record.attested': 'Facility attested that it holds its record',
  'spill.linked': 'Linked to another spill as a report of it',
  'spill.unlinked': 'Unlinked from another spill',
  'visit.added': 'Site visit logged',
};

const ARRIVALS: Record<string, string> = {
  api: 'through the API',
  in_person: 'in person',
  sms: 'by text message',
  web: 'through the web form',
};

/** By a field's name, or by its entry's type and its name. */
const LABELS: Record<string, string> = {
  'duty.moved from': 'Was due',
  assignee: 'To',
  at: 'When',
  brief: 'Told to the party',
  called: 'Agency',
  cite: 'Under',
  classification: 'Class',
  dueDate: 'Due',
  guide: 'Emergency Response Guidebook',
  knewAt: 'Party knew',
  knownAt: 'Known to the responsible person',
  onlyCounted: 'Only counted in a summary',
  other: 'Report',
  reachedDrain: 'Reached a drain',
  recordingUrl: 'Recording',
  role: 'Reported by',
  size: 'Bytes',
  stage: 'Occasion',
  untilDate: 'Until',
  url: 'Address',
};

/** By a field's name and its value. */
const WORDS: Record<string, string> = {
  'role responsible': 'the responsible person',
  'role witness': 'a witness',
  'stage eve': 'the business day before it is due',
  'stage opened': 'the duty began',
  'stage today': 'the day it is due',
};

/** Said in the title, or of use only to a verifier. */
const UNSHOWN =
  /^(agency|duty|rule|step|channel|town|practice|providerId|call|urgent|version|revision|.*Hash|sha256)$/;
const UNSHOWN_IN =
  /^(delivery\.\w+ (name|delivery)|instrument\.issued paper|evidence\.exported (redacted|files|linked))$/;

export function isShown(type: string, name: string): boolean {
  return !UNSHOWN.test(name) && !UNSHOWN_IN.test(`${type} ${name}`);
}

export function titleOf({ type, data }: ParsedEntry): string {
  const channel = String(data.channel);
  if (type === 'report.received') return `Report received ${ARRIVALS[channel] ?? `by ${channel}`}`;
  if (type === 'alert.paged') return `Step ${String(data.step)} paged`;
  if (type === 'evidence.exported')
    return `${data.redacted ? 'Public-records' : 'Full'} evidence packet exported`;
  if (type in PERMIT_STEPS) return PERMIT_STEPS[type as PermitStepName].label;
  return TITLES[type] ?? capitalized(type.replace('delivery.', 'message.').replace(/[.-]/g, ' '));
}

export function labelOf(name: string, type = ''): string {
  if (/cents$/i.test(name)) return labelOf(name.replace(/cents$/i, '') || 'amount');
  return LABELS[`${type} ${name}`] ?? LABELS[name] ?? capitalized(spaced(name.replace(/At$/, '')));
}

export function wordFor(name: string, value: string): string {
  return name === 'fact' ? spaced(value) : (WORDS[`${name} ${value}`] ?? value);
}

function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('_', ' ');
}
