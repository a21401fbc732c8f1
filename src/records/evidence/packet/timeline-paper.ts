import { KINDS } from '../public/passages.js';
import { AlertAcknowledged, AlertRaised } from '../../../alerts/alert.events.js';
import { dutyStatus } from '../../../cases/duties/duty.entity.js';
import { buildTimeline } from '../../../cases/timeline/timeline.js';
import { spellDate, spellMoment, spellMomentOrDay } from '../../../platform/calendar/spell.js';
import type { Block, Paper } from '../../../platform/documents/paper.js';
import { DeliveryQueued } from '../../../platform/outbox/delivery.events.js';
import { capitalized, spellList, withFullStop } from '../../../platform/text/plain-text.js';
import { buildLetterhead } from '../../../town/rulebook/letterhead.js';
import type { Town } from '../../../town/rulebook/town.js';
import type { ChainCopy } from './chain-copy.js';
import { type Contents, copyAlertRules, LEFT_OUT, WITHHELD } from './contents.js';
import { attachmentPath, copyPath } from './format.js';
import { neutralTitle } from '../../../cases/duties/third-person.js';

const LONGEST_PASSAGE = 10_000;
const NEW_PAGE: Block = { pageBreak: true };

export function timelinePaper(contents: Contents): Paper {
  const { subject, town, withheld, now, chains } = contents;
  const redacted = withheld !== undefined;
  const { timeZone } = town.calendar;
  const title = `Record of ${subject.noun} ${subject.id}`;
  const notices = [
    ...chains.map(({ fault }) => fault && `This record fails its check. ${fault.message}`),
    subject.practice && 'This case was practice. No department was told.',
    redacted && WITHHELD,
    contents.leftOut && LEFT_OUT,
  ];
  return {
    title,
    letterhead: buildLetterhead(town),
    footer: redacted ? `${title}, public-records version` : title,
    date: now,
    blocks: [
      { title },
      ...notices.flatMap((notice) => (notice ? { notice } : [])),
      {
        text: `As it stood on ${spellMoment(now, timeZone)}. Times are local (${timeZone}). The ledger in this packet has each entry, with the exact time at which it was recorded; README.txt says how to check it.`,
        look: 'small',
      },
      { facts: subject.summary.map(({ label, value }) => [label, value]) },
      ...copyAlertRules(contents).map(
        ({ classification, agencies, urgent, routine = [], cite }) => {
          const names = (ids: string[]) =>
            spellList(ids.map((id) => town.agencies[id]?.name ?? id));
          const first = names(agencies.filter((id) => !routine.includes(id)));
          const rest = routine.length > 0 ? `, and ${names(routine)} in business hours` : '';
          return {
            text: `For the class "${classification}", ${first} must be told${urgent ? ' at once' : ''}${rest} (${cite}).`,
          };
        },
      ),
      ...chains.flatMap((chain, index) => [
        ...(index > 0 ? [NEW_PAGE, { title: `Linked case ${chain.head.case}` }] : []),
        ...departments(chain, town),
        ...duties(chain, contents),
        ...attachments(chain, contents),
        ...timeline(chain, town),
      ]),
      ...listWithheld(contents),
      ...listLeftOut(contents),
    ],
  };
}

function section(heading: string, widths: Record<string, number>, rows: string[][]): Block[] {
  const table = { columns: Object.keys(widths), widths: Object.values(widths), rows };
  return rows.length > 0 ? [{ heading }, { table }] : [];
}

function departments({ entries }: ChainCopy, town: Town): Block[] {
  const when = (at: Date) => spellMoment(at, town.calendar.timeZone);
  const asks: { name: string; raised: Date; sent?: Date; answer?: string }[] = [];
  // Grave news raises an alert again, and what follows belongs to the newer row.
  const alerts = new Map<unknown, (typeof asks)[number]>();
  const alertOfDelivery = new Map<unknown, unknown>();
  for (const { type, at, data, personal } of entries) {
    if (type === AlertRaised.type) {
      const ask = {
        name: town.agencies[String(data.agency)]?.name ?? String(data.agency),
        raised: at,
      };
      asks.push(ask);
      alerts.set(data.alert, ask);
    }
    if (type === DeliveryQueued.type) alertOfDelivery.set(data.delivery, data.alert);
    const alert = alerts.get(data.alert ?? alertOfDelivery.get(data.delivery));
    if (!alert) continue;
    if (/^delivery\.(sent|delivered)$/.test(type) && !data.onlyCounted) alert.sent ??= at;
    const by = typeof personal?.by === 'string' ? `\nby ${personal.by}` : '';
    if (type === AlertAcknowledged.type) alert.answer ??= when(at) + by;
  }
  const rows = asks.map(({ name, raised, sent, answer }) => [
    name,
    when(raised),
    sent ? when(sent) : 'None recorded',
    answer ?? 'No',
  ]);
  const widths = { Department: 5, 'Alert raised': 6, 'First message sent': 6, Acknowledged: 6 };
  return section('Who was told', widths, rows);
}

function duties({ head }: ChainCopy, { duties, town, now }: Contents): Block[] {
  const rows = duties
    .filter(({ caseId }) => caseId === head.case)
    .map((duty) => [
      `${neutralTitle(duty)} (${duty.rule.cite})`,
      duty.rule.noDeadline
        ? 'No deadline'
        : duty.rule.kind === 'immediate'
          ? 'Immediately'
          : spellDate(duty.dueDate),
      capitalized(dutyStatus(duty, now).replace('_', ' ')) +
        (duty.metAt ? `\n${spellMomentOrDay(duty.metAt, town.calendar.timeZone)}` : ''),
    ]);
  return section('Duties', { Duty: 9, 'Due, or kept until': 8, Standing: 6 }, rows);
}

function attachments(
  { head, entries, attachments }: ChainCopy,
  { withheld, leftOut }: Contents,
): Block[] {
  const rows = attachments.map((attached) => {
    const name = entries.find(({ seq }) => seq === attached.seq)?.personal?.name;
    const path = attachmentPath(head.case, attached);
    const given = leftOut?.files.includes(path) ? `As text: ${copyPath(path)}` : path;
    return [
      typeof name === 'string' ? name : `A file (${attached.type})`,
      withheld ? 'Withheld' : given,
    ];
  });
  return section('Attachments', { File: 1, 'In this packet': 1 }, rows);
}

function timeline({ head, entries }: ChainCopy, town: Town): Block[] {
  const rows = buildTimeline(entries, town, LONGEST_PASSAGE).map((item) => [
    item.when,
    [item.sentence, item.recordedLater].filter(Boolean).join(' '),
    String(item.seq),
  ]);
  return [
    ...section('Timeline', { When: 7, 'What happened': 18, Entry: 2.5 }, rows),
    { text: `The hash of entry ${head.length} of ${head.case}:\n${head.hash}`, look: 'small' },
  ];
}

function listWithheld({ withheld, chains }: Contents): Block[] {
  if (!withheld) return [];
  const files = chains.flatMap(({ head, attachments }) =>
    attachments.map(({ seq, type }) => [`An attachment (${type})`, `Entry ${seq} of ${head.case}`]),
  );
  const rows = [
    ...withheld.passages.map(({ kind, source }) => [KINDS[kind], source]),
    ...files,
    ...withheld.letters.map((name) => [`A letter: ${name.replaceAll('-', ' ')}`, '']),
  ].map((row, index) => [String(index + 1), ...row]);
  const columns = { Item: 2, 'What it is': 12, 'Where it first appears': 8 };
  return [
    ...section('What is withheld', columns, rows),
    ...(withheld.grounds
      ? [{ text: `These are withheld under ${withFullStop(withheld.grounds)}` }]
      : []),
    {
      text: 'Wherever a released passage quotes one of these, or holds a phone number, an e-mail address or a web address, those words are marked [withheld]. The addresses to which messages were sent are withheld too, as are exact coordinates where the place was given in words.',
      look: 'small',
    },
  ];
}

function listLeftOut({ leftOut }: Contents): Block[] {
  const rows = [
    ...(leftOut?.files ?? []).map((path) => ['A file', path]),
    ...(leftOut?.entries ?? []).map((it) => ['A personal part', `Entry ${it.seq} of ${it.case}`]),
  ];
  return section('Left out for quoting a private link', { 'What it is': 1, Where: 3 }, rows);
}
