import { spellAmount, spellMaterial, spellPlace } from '../../../alerts/content/alert-content.js';
import { type Duty, isConfirmationDuty } from '../../../cases/duties/duty.entity.js';
import type { Attachment } from '../../../platform/attachments/attachment.entity.js';
import { spellDate, spellMoment, spellMomentOrDay } from '../../../platform/calendar/spell.js';
import type { Block } from '../../../platform/documents/paper.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import { withoutPrivateLinksIn } from '../../../platform/text/private-links.js';
import type { AgencyCall } from '../../../spills/other-agencies/agency-call.entity.js';
import type { SiteRecord } from '../../../spills/party/site-record.entity.js';
import type { Report } from '../../../spills/reports/report.entity.js';
import type { Spill } from '../../../spills/spill.entity.js';
import { ARRIVALS } from '../../../spills/spill.events.js';
import type { Party } from '../../../town/parties/party.entity.js';
import type { Town } from '../../../town/rulebook/town.js';

/** All that goes into one printed record. Nothing in it is a witness's or another party's. */
export interface RecordContents {
  spill: Spill;
  town: Town;
  site: Party | null;
  siteAddress: string | null;
  party: Party | null;
  own?: Report;
  /** The notice that counts as the party's. Its words may be another's, so only its time is given. */
  notice?: Pick<Report, 'receivedAt' | 'channel'>;
  /** The duty to keep it. */
  duty?: Duty;
  duties: Duty[];
  /** Oldest first. The last stands. */
  versions: SiteRecord[];
  calls: AgencyCall[];
  files: Attachment[];
}

const NOT_GIVEN = 'Not given';

export const nameSite = ({ site, own, party }: RecordContents) =>
  site?.name ?? own?.facilityName ?? party?.name;

/** It is shown to inspectors, who must not be able to act as the party. */
export const writeRecord = (contents: RecordContents) =>
  withoutPrivateLinksIn(listBlocks(contents));

function listBlocks(contents: RecordContents): Block[] {
  const { spill, town, duty, versions } = contents;
  const when = ({ completedAt }: SiteRecord) => spellMoment(completedAt, town.calendar.timeZone);
  const opening: Block[] = [
    { title: `Record of spill ${spill.reference}` },
    ...(spill.practice ? [{ notice: 'Practice: no department was told.' }] : []),
    { facts: identify(contents) },
  ];
  if (duty) {
    const until = `${spellDate(duty.dueDate)} (${duty.rule.cite})`;
    opening.push({ notice: `Keep this record on site until at least ${until}.` });
  }
  const [first, record] = [versions[0], versions.at(-1)];
  const told: Block[] = [{ heading: 'Who was told' }, { facts: listNotices(contents) }];
  if (!first || !record) {
    const unwritten = { text: 'This record has not been written yet.' };
    return [...opening, unwritten, ...told, ...listFiles(contents)];
  }
  return [
    ...opening,
    { heading: 'The discharge' },
    { text: record.discharge },
    { heading: 'The cleanup' },
    { text: record.cleanup },
    { heading: 'Steps taken to prevent it happening again' },
    { text: record.prevention },
    ...told,
    { heading: 'Signature' },
    {
      facts: [
        ['Signed by name', record.signedBy],
        [
          'Completed',
          when(first) + (first.signedBy === record.signedBy ? '' : `, by ${first.signedBy}`),
        ],
        ['Revised', first === record ? null : when(record)],
        ['Kept under', duty && `${town.ordinance}, ${duty.rule.cite}`],
      ],
    },
    ...listFiles(contents),
  ];
}

type Facts = Extract<Block, { facts: unknown }>['facts'];

function identify(contents: RecordContents): Facts {
  const { spill, town, siteAddress, party, own } = contents;
  const when = (at?: Date | null) =>
    at ? spellMomentOrDay(at, town.calendar.timeZone) : NOT_GIVEN;
  const name = nameSite(contents);
  return [
    ['Site', [name ?? NOT_GIVEN, siteAddress].filter(Boolean).join('\n')],
    ['Kind of site', spill.facilityKind && capitalized(spill.facilityKind)],
    ['Responsible party', party?.name === name ? null : party?.name],
    ['Where', own && (own.location ?? own.latitude) !== null ? spellPlace(own) : null],
    ['What', own?.material && spellMaterial(own)],
    ['How much', own?.amount && spellAmount({ amount: own.amount, quantity: null })],
    ["The town's account", party && !own ? spill.partyBrief : null],
    ['When it happened', when(spill.occurredAt)],
    ['When it was first known', when(spill.partyKnewAt ?? own?.knownAt)],
    ['When it was reported', when(spill.receivedAt)],
  ];
}

function listNotices({ spill, town, notice, duties, calls }: RecordContents): Facts {
  const when = (at: Date) => spellMomentOrDay(at, town.calendar.timeZone);
  const standing = duties.filter(({ withdrawnAt }) => !withdrawnAt);
  return [
    notice
      ? [`Notice to ${town.name}`, `${when(notice.receivedAt)}, ${ARRIVALS[notice.channel]}`]
      : [`${town.name} heard of it`, when(spill.receivedAt)],
    ...standing
      .filter(isConfirmationDuty)
      .map(({ metAt, dueDate }): Facts[number] => [
        'Written confirmation',
        `${metAt ? `Received ${when(metAt)}` : 'Not received'}; due by ${spellDate(dueDate)}`,
      ]),
    ...calls.map(({ agency, calledAt, calledBy, trackingNumber }): Facts[number] => [
      town.otherAgencies[agency]?.name ?? agency,
      `${calledBy} reports calling on ${when(calledAt)}${trackingNumber ? `; number ${trackingNumber}` : ''}`,
    ]),
  ];
}

function listFiles({ files, town }: RecordContents): Block[] {
  const when = (at: Date) => spellMoment(at, town.calendar.timeZone);
  if (files.length === 0) return [];
  return [
    { heading: 'Attachments' },
    ...files.map(({ name, shown, addedAt, withdrawnAt }): Block => {
      const caption = `${name}, attached ${when(addedAt)}`;
      if (withdrawnAt) return { text: `${caption}, was removed on ${when(withdrawnAt)}.` };
      if (shown) return { photo: shown, caption };
      return { text: `${caption}. Print it and keep it with this record.` };
    }),
  ];
}
