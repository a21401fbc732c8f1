import { defineStrikeEvents } from '../../cases/strikes/strikes.js';
import { spellDate } from '../../platform/calendar/spell.js';
import {
  type By,
  defineEvent,
  defineEvents,
  type EntryFields,
  type Nothing,
  phrase,
  quoting,
} from '../../platform/ledger/ledger-event.js';
import { spellCents } from '../../platform/text/money.js';
import { spellChanged } from '../../platform/web/edits.js';
import { PERMIT_STEP_NAMES, PERMIT_STEPS } from '../../town/rulebook/permit-facts.js';
import type { Permit } from './permit.entity.js';
import { FIGURE_LABELS, type Figures } from './standards/figures.dto.js';
import type { PermitStep } from './steps/step.entity.js';

type Site = By &
  Pick<Permit, 'project' | 'address' | 'latitude' | 'longitude' | 'emergencyContact' | 'shutOffs'>;

const describeSite = ({
  project,
  address,
  emergencyContact,
  shutOffs,
}: EntryFields<Nothing, Site>) => [
  project && `The project was ${project}${phrase(', at ', address)}`,
  phrase('The emergency contact was ', emergencyContact),
  shutOffs && `The shut-offs were${quoting(shutOffs)}`,
];

export const PermitOpened = defineEvent<Pick<Permit, 'applicantId' | 'practice'>, Site>(
  'permit.opened',
  (it) => [`${it.who} opened this case`, ...describeSite(it)],
);

const SITE_NAMES = {
  project: 'project',
  address: 'address',
  latitude: 'position',
  longitude: 'position',
  emergencyContact: 'emergency contact',
  shutOffs: 'shut-off controls',
};

export const PermitAmended = defineEvent<{ changed?: string[] }, Site>('permit.amended', (it) => [
  `${it.who} changed the ${it.changed ? spellChanged(it.changed, SITE_NAMES) : 'details'} of the site`,
  ...describeSite(it),
]);

export const FiguresStated = defineEvent<Figures, By>('figures.stated', (it) => {
  const given = FIGURE_LABELS.flatMap((row) => Object.entries(row)).flatMap(([field, label]) =>
    field in it ? `${label}: ${String(Reflect.get(it, field))}` : [],
  );
  return [`${it.who} entered the engineer's figures`, given.join('; ')];
});

export const PermitStepRecorded = defineEvents(PERMIT_STEP_NAMES, (kind) =>
  defineEvent<
    Pick<PermitStep, 'id' | 'cents' | 'partyId'> & {
      on: string;
      untilDate: string | null;
      part?: string;
      cite: string;
    },
    By & Pick<PermitStep, 'text' | 'conditions'> & { paperHash?: string }
  >(
    kind,
    ({ part, cents, cite, untilDate, text, conditions, by }) => {
      const { label, until = 'Until', text: question } = PERMIT_STEPS[kind];
      const amount = cents === undefined ? undefined : spellCents(cents);
      const date = phrase(`, ${until.toLowerCase()} `, untilDate && spellDate(untilDate));
      return [
        `${label}${phrase(': ', part ?? amount)}${date}${cite && ` (${cite})`}`,
        text && `${question ?? 'The note was'}${quoting(text)}`,
        conditions && `The conditions were${quoting(conditions)}`,
        phrase('This was entered by ', by),
      ];
    },
    { happened: 'on', routine: kind === 'content.received' },
  ),
);

export const PermitStepMarked = defineStrikeEvents<
  Pick<PermitStep, 'id' | 'kind'> & { on: string }
>(
  { struck: 'permit.step-reversed', restored: 'permit.step-restored' },
  ({ kind, on }) => `“${PERMIT_STEPS[kind].label}” of ${spellDate(on)}`,
);
