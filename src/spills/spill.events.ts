import { Classification } from '../materials/classification.js';
import {
  By,
  defineEvent,
  EntryFields,
  Lookups,
  Nothing,
  phrase,
  quoting,
} from '../platform/ledger/ledger-event.js';
import { spellList } from '../platform/text/plain-text.js';
import { type AnswerName, ANSWERS } from './reports/answers.js';
import type { Report } from './reports/report.entity.js';
import type { SpillDetails } from './spill-details.js';
import type { Spill } from './spill.entity.js';

type Reporter = Pick<Report, 'reporterName' | 'reporterPhone' | 'reporterEmail' | 'enteredBy'>;
type Said = EntryFields<Nothing, SpillDetails & Reporter>;

const WHO_REPORTED = ['reporterName', 'reporterPhone', 'reporterEmail'] as const;

export const ARRIVALS: Record<Report['channel'], string> = {
  web: 'on the web form',
  api: 'through the API',
  sms: 'by text',
  phone: 'by phone',
  fax: 'by fax',
  in_person: 'in person',
};
export const CLASS_NAMES: Record<Classification, string> = {
  oil: 'oil',
  hazardous: 'hazardous',
  sewage: 'sewage',
  nonhazardous: 'not hazardous',
  unknown: 'an unknown material',
};

const either = (answer: boolean | undefined, yes: string, no: string) =>
  answer !== undefined && (answer ? yes : no);

/** All that someone said of a spill, as sentences. */
export function describeDetails(said: Said, { timeOrDay }: Lookups) {
  const { material, amount, latitude, longitude, occurredAt, knownAt, description } = said;
  const point = latitude === undefined ? undefined : `${latitude}, ${longitude ?? ''}`;
  return [
    phrase('It was ', material),
    phrase('The amount was ', amount),
    phrase('The place was ', said.location ? said.location + (point ? ` (${point})` : '') : point),
    phrase('The site was ', said.facilityName),
    occurredAt && `It happened on ${timeOrDay(occurredAt)}`,
    knownAt && `They first knew on ${timeOrDay(knownAt)}`,
    either(said.injuries, 'Someone was hurt', 'Nobody was hurt'),
    either(said.stillFlowing, 'It was still flowing', 'It had stopped'),
    either(said.reachedDrain, 'It had reached a drain or water', 'It had not reached a drain'),
    description && `They said${quoting(description)}`,
    phrase(
      'They could be reached at ',
      [said.reporterPhone, said.reporterEmail].filter(Boolean).join(' or '),
    ),
  ];
}

export const ReportReceived = defineEvent<
  Pick<Report, 'town' | 'channel' | 'role' | 'receivedAt'> & {
    report: string;
    practice: boolean;
    isFound?: boolean;
  },
  SpillDetails & Reporter
>(
  'report.received',
  (it, lookups) => {
    const role = it.role === 'responsible' ? 'the responsible person' : 'a witness';
    return [
      it.isFound
        ? 'Town staff found the discharge'
        : `${it.reporterName ? `${it.reporterName}, as ${role},` : role} reported the spill ${ARRIVALS[it.channel]}`,
      ...describeDetails(it, lookups),
      phrase('The report was entered by ', it.enteredBy),
    ];
  },
  {
    happened: 'receivedAt',
    apart: [...WHO_REPORTED],
    recalls: ({ occurredAt, material, location }) => ({
      at: occurredAt,
      sentence: `By the reporter's account, ${material ?? 'something'} was spilled${phrase(' at ', location)}`,
    }),
  },
);

export const ReportAddedTo = defineEvent<
  { report: string; withdrawn?: AnswerName[] },
  Partial<
    SpillDetails &
      Reporter &
      Pick<Report, 'role' | 'wantsOutcome' | 'mayText' | 'channel' | 'receivedAt'>
  >
>(
  'report.added-to',
  (it, lookups) => [
    'The reporter added to the report',
    it.role && `They said that they were ${it.role === 'responsible' ? it.role : 'only a witness'}`,
    phrase('They gave their name as ', it.reporterName),
    ...describeDetails(it, lookups),
    phrase('The kind of site was ', it.facilityKind),
    it.wantsOutcome && 'They asked to be told how it ends',
    it.mayText && 'They agreed to texts',
    it.channel && `The report had come ${ARRIVALS[it.channel]}`,
    it.receivedAt && `The report had been received on ${lookups.timeOrDay(it.receivedAt)}`,
    it.withdrawn && `They took back ${spellList(it.withdrawn.map((name) => ANSWERS[name]))}`,
    phrase('It was entered by ', it.enteredBy),
  ],
  { apart: [...WHO_REPORTED] },
);

export const PhotoWithdrawn = defineEvent<{ attachment: string }, { name: string }>(
  'photo.withdrawn',
  ({ name }) => `The reporter took back a photo, which only staff now see${phrase(': ', name)}`,
);

export const PhotoRestored = defineEvent<{ attachment: string }, { name: string }>(
  'photo.restored',
  ({ name }) => `The reporter sent again a photo that they had taken back${phrase(': ', name)}`,
);

export const SpillClassified = defineEvent<
  Pick<Spill, 'classification'> & Partial<Pick<Spill, 'urgent' | 'quantity'>>,
  Pick<Spill, 'decidingWords'> & Partial<Pick<Spill, 'guide'>>
>('spill.classified', ({ classification, decidingWords = [] }) => {
  const words = decidingWords.length > 0 ? spellList(decidingWords) : undefined;
  return `The spill was classed as ${CLASS_NAMES[classification]}${phrase(', from the words: ', words)}`;
});

export const SpillLinked = defineEvent<{ to: string }, By>(
  'spill.linked',
  ({ who, to }) => `${who} linked this to ${to}, as another report of that spill`,
);

export const ReportLinked = defineEvent<{ other: string }, By>(
  'report.linked',
  ({ who, other }) => `${who} linked ${other} to this spill, as another report of it`,
);

export const SpillUnlinked = defineEvent<{ from: string }, By>(
  'spill.unlinked',
  ({ who, from }) => `${who} unlinked this from ${from}`,
);

export const ReportUnlinked = defineEvent<{ other: string }, By>(
  'report.unlinked',
  ({ who, other }) => `${who} unlinked ${other} from this spill`,
);

export const IncidentNumbered = defineEvent<{ number: string | null }, By>(
  'incident.numbered',
  ({ who, number }) =>
    `${who} ${number ? `noted dispatch's incident number, ${number}` : "cleared dispatch's incident number"}`,
);

export const SpillReopened = defineEvent<Nothing, Partial<By> & { reason: string }>(
  'spill.reopened',
  ({ by, reason }) => `The case was reopened${phrase(' by ', by)}${quoting(reason)}`,
);

export const ConfirmationReceived = defineEvent<
  { confirmation: string; receivedAt: Date; link: string | null; mail?: string },
  By & { text: string | null }
>(
  'confirmation.received',
  ({ by, text, link, mail }) => [
    `Written confirmation arrived${mail ? ' by e-mail' : link ? " on the party's private page" : ''}${quoting(text)}`,
    phrase('It was entered by ', by),
  ],
  { happened: 'receivedAt' },
);

export const AgencyCallReported = defineEvent<
  { call?: string; called: string; calledAt: Date },
  Partial<By> & { calledBy: string; trackingNumber: string | null; linkId?: string }
>(
  'agency-call.reported',
  ({ calledBy = 'Someone', called, trackingNumber, by }) => [
    `${calledBy} called ${called}${phrase(', and was given the number ', trackingNumber)}`,
    phrase('The call was noted by ', by),
  ],
  { happened: 'calledAt' },
);

export const ClassFollowed = defineEvent<{ classification: Classification; from: string | null }>(
  'spill.class-followed',
  ({ classification, from }) =>
    from
      ? `The spill is now classed as ${CLASS_NAMES[classification]}, as its report ${from} is`
      : `The spill went back to its own class, ${CLASS_NAMES[classification]}`,
);

export const KeptQuiet = defineEvent<Nothing, By>(
  'spill.kept-quiet',
  ({ who }) => `${who} recorded it without alerting any department`,
);
