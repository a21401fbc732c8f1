import { defineStrikeEvents } from '../../cases/strikes/strikes.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { Paper } from '../../platform/documents/paper.js';
import {
  By,
  ByWithReason,
  defineEvent,
  defineEvents,
  EntryFields,
  Nothing,
  phrase,
  quoting,
} from '../../platform/ledger/ledger-event.js';
import { spellCents } from '../../platform/text/money.js';
import { spellChanged } from '../../platform/web/edits.js';
import { InstrumentKind } from '../../town/rulebook/enforcement-facts.js';
import { SCHEDULED, STEP_KINDS, StepKind, STEPS } from './steps/step-kinds.js';
import type { Step } from './steps/step.entity.js';
import { spellViolationDay, type Violation } from './violation.entity.js';

type Details = By &
  Pick<
    Violation,
    'description' | 'property' | 'violatorIds' | 'ownerId' | 'happenedOn' | 'isDayAssumed'
  >;
type OfInstrument = Record<'instrument', string> & { kind: InstrumentKind };

const NAMES: Partial<Record<InstrumentKind, string>> = {
  'cost-notice': 'notice of costs',
  'show-cause': 'show-cause notice',
  termination: 'notice of termination',
  'hearing-notice': 'notice of the hearing',
  'hearing-decision': 'written decision',
  'lien-release': 'release of the lien',
};
const spellKind = (kind: InstrumentKind) => `the ${NAMES[kind] ?? kind.replaceAll('-', ' ')}`;
const forAmount = (cents: number | undefined, lead = ', for') =>
  cents === undefined ? '' : `${lead} ${spellCents(cents)}`;

const describeViolation = ({
  description,
  property,
  happenedOn,
  isDayAssumed,
}: EntryFields<Nothing, Details>) => [
  description && `The violation was${quoting(description)}`,
  happenedOn &&
    `It happened on ${spellViolationDay({ happenedOn, isDayAssumed })}${phrase(', at ', property)}`,
];

export const EnforcementOpened = defineEvent<Pick<Violation, 'arisesFrom' | 'practice'>, Details>(
  'enforcement.opened',
  (it) => [
    `${it.who} opened this case${phrase(' from ', it.arisesFrom)}`,
    ...describeViolation(it),
  ],
);

const DETAIL_NAMES = {
  description: 'description',
  property: 'property',
  violatorIds: 'violators',
  ownerId: 'owner',
  happenedOn: 'date',
};

export const EnforcementAmended = defineEvent<{ changed?: string[] }, Details>(
  'enforcement.amended',
  (it) => [
    `${it.who} changed the ${it.changed ? spellChanged(it.changed, DETAIL_NAMES) : 'parties or the details'} of the case, which then stood as follows`,
    ...describeViolation(it),
  ],
);

export const EnforcementStarted = defineEvent<{ case: string }, By>(
  'enforcement.started',
  (it) => `${it.who} opened enforcement case ${it.case}`,
);

export const EnforcementMarked = defineEvents(['closed', 'reopened'], (state) =>
  defineEvent<Nothing, ByWithReason>(
    `enforcement.${state}`,
    ({ who, reason }) => `${who} ${state} the case${quoting(reason)}`,
  ),
);

export const InstrumentDrafted = defineEvent<OfInstrument, By>(
  'instrument.drafted',
  ({ who, kind }) => `${who} drafted ${spellKind(kind)}`,
);

export const InstrumentRedrafted = defineEvent<OfInstrument, By>(
  'instrument.redrafted',
  ({ who, kind }) => `${who} changed the draft of ${spellKind(kind)}`,
);

export const InstrumentIssued = defineEvent<
  OfInstrument & { cents: number | null },
  By & { signedBy: string; paper: Paper; paperHash: string }
>(
  'instrument.issued',
  ({ who, kind, cents, signedBy }) =>
    `${who} issued ${spellKind(kind)}${forAmount(cents)}${phrase(', signed by ', signedBy)}`,
);

export const InstrumentWithdrawn = defineEvent<OfInstrument, ByWithReason>(
  'instrument.withdrawn',
  ({ who, kind, reason }) => `${who} withdrew ${spellKind(kind)}${quoting(reason)}`,
);

type StepWords = Record<'paper' | 'party' | 'detail' | 'day', string>;

const STORIES: Record<StepKind, (words: StepWords) => string> = {
  sent: ({ paper, party, detail }) => `${paper} was sent to ${party}${phrase(' by ', detail)}`,
  received: ({ paper, party, detail }) =>
    detail
      ? `${party} was taken to have received ${paper}, with no signature (${detail})`
      : `${party} received ${paper}`,
  answered: ({ paper, party }) => `${party} answered ${paper} with an explanation and a plan`,
  'milestone-met': ({ paper, detail }) =>
    `${phrase('Milestone ', detail) || 'A milestone'} of ${paper} was met`,
  complied: ({ paper }) => `${paper} was complied with`,
  terminated: () => 'Access to the drains was terminated',
  'hearing-requested': ({ paper }) => `A hearing was requested on ${paper}`,
  'hearing-scheduled': ({ paper, day }) => `The hearing on ${paper} was set for ${day}`,
  'statement-received': ({ paper }) => `A written statement was received on ${paper}`,
  'hearing-started': ({ paper }) => `The hearing on ${paper} began`,
  'hearing-concluded': ({ paper }) => `The hearing on ${paper} ended`,
  'hearing-decided': ({ paper, detail }) =>
    `After its hearing, ${paper} was ${detail || 'decided on'}`,
  appealed: ({ paper }) => `The decision on ${paper} was appealed to a court`,
  cost: () => 'The town incurred a cost',
  'work-finished': () => "The town's own work was finished",
  protested: () => 'The costs were protested',
  'protest-decided': () => 'The protest of the costs was decided',
  'protest-appealed': () => 'The protest of the costs was taken to court',
  'court-decided': () => 'The court gave its final decision on the costs',
  paid: ({ paper }) => `A payment was received on ${paper}`,
  'court-hearing-requested': ({ paper }) => `The court was asked for a hearing on ${paper}`,
  'court-hearing-scheduled': ({ paper, day }) =>
    `The court's hearing on ${paper} was set for ${day}`,
  'complaint-sought': ({ paper }) => `The town applied for a criminal complaint on ${paper}`,
  'ticket-decided': ({ paper, detail }) => `The court decided ${paper}${phrase(': ', detail)}`,
  kept: ({ paper }) => `On review, ${paper} was left to stand as issued`,
  endangered: () => 'The violation was found to have endangered people or the environment',
  misreported: () => 'The violator was found to have reported inaccurately',
  'harms-program': () => 'The violation was found to harm the stormwater program',
};

export const StepRecorded = defineEvents(STEP_KINDS, (kind) =>
  defineEvent<
    {
      id: string;
      of?: InstrumentKind;
      on: string;
      cents: number | null;
      present?: number;
      votes?: number;
    },
    By & Record<'party' | 'detail' | 'text', string | null>
  >(
    `enforcement.${kind}`,
    ({ of, on, party, detail, cents, text, present, votes, by }) => {
      const story = STORIES[kind]({
        paper: of ? spellKind(of) : '',
        party: party === undefined || party === '' ? 'a recipient' : party,
        detail: detail?.replaceAll('-', ' ') ?? '',
        day: spellDate(on),
      });
      return [
        story + forAmount(cents, kind === 'cost' ? ' of' : undefined) + quoting(text),
        votes !== undefined && `${votes} of the ${present ?? votes} members present voted for it`,
        phrase('This was entered by ', by),
      ];
    },
    // The day of a scheduled hearing lies ahead, and is not when it was scheduled.
    SCHEDULED.includes(kind) ? {} : { happened: 'on' },
  ),
);

export const StepMarked = defineStrikeEvents<Pick<Step, 'id' | 'kind' | 'cents'> & { on: string }>(
  { struck: 'enforcement.step-reversed', restored: 'enforcement.step-restored' },
  ({ kind, on, cents }) => `“${STEPS[kind].label}” of ${spellDate(on)}${forAmount(cents)}`,
);

export const NoncomplianceDecided = defineEvent<
  { party: string; periodEnd: string; listed: boolean },
  ByWithReason & { decidedBy: string }
>(
  'noncompliance.decided',
  ({ decidedBy = 'Someone', listed, reason }) =>
    `${decidedBy} decided ${listed ? 'to' : 'not to'} list a party as in significant noncompliance${quoting(reason)}`,
);

export const NoncompliancePublished = defineEvent<{ periodEnd: string }, By & { paper: Paper }>(
  'noncompliance.published',
  ({ who }) => `${who} published the notice of significant noncompliance`,
);
