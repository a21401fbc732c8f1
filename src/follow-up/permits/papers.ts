import { casePage } from '../../cases/case.entity.js';
import { dueFrom } from '../../cases/duties/fact-set.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { addressOnOneLine, composeLetter } from '../../platform/documents/letter.js';
import type { Block, Paper } from '../../platform/documents/paper.js';
import { isPostBox, listMissingAddresses, refuseIfMissing } from '../../town/parties/addresses.js';
import { buildLetterhead, spellOffice } from '../../town/rulebook/letterhead.js';
import { deadlineFrom } from './fact-sets.js';
import type { PermitView } from './permit-view.js';
import { type NewStep, type PermitStep, TERMS } from './steps/step.entity.js';

/** The paper that a step issues, if it issues one. */
export function paperFor(view: PermitView, step: NewStep): Paper | null {
  const isPermit = TERMS.includes(step.kind);
  if (!isPermit && step.kind !== 'completion.certified') return null;
  const { permit, town, rules, permittee, now } = view;
  const name = isPermit ? rules.name : 'Certificate of completion';
  const isBySilence = step.kind === 'permit.issued' && view.last('application.deemed-approved');
  const issuedUnder = isBySilence ? 'application.deemed-approved' : step.kind;
  const { reference, project, address, practice } = permit;
  const site = {
    what: "the site's address, which is not a mailing address",
    page: `${casePage(reference, 'permit')}/site`,
  };
  refuseIfMissing([
    ...listMissingAddresses(town, [permittee]),
    ...(isPostBox(address) ? [site] : []),
  ]);
  return composeLetter({
    title: `${name} ${reference}`,
    letterhead: buildLetterhead(town),
    footer: `${name} ${reference}`,
    date: now,
    day: step.day,
    to: [permittee],
    subject: [
      `${name} ${reference}`,
      addressOnOneLine(address),
      `Issued under ${town.ordinance}, ${rules.steps[issuedUnder]?.cite}`,
    ],
    body: [
      ...(practice ? [{ notice: 'PRACTICE: this is not a real permit or certificate.' }] : []),
      {
        facts: [
          ['Permittee', permittee.name],
          ['Project', project],
          ['Site', address],
          ['Issued', spellDate(step.day)],
          ['Expires', step.until && spellDate(step.until)],
        ],
      },
      ...(isPermit
        ? [...reciteSilence(view), ...listConditions(view, step)]
        : [
            { text: 'The work under this permit is complete, and its final reports are approved.' },
          ]),
      { heading: 'Where to write' },
      { text: `Send any question to ${spellOffice(town)} Give the number ${reference}.` },
    ],
    signer: [step.text ?? '', rules.authority],
  });
}

function reciteSilence(view: PermitView): Block[] {
  const certificate = view.last('application.deemed-approved');
  if (!certificate) return [];
  const { authority, steps } = view.rules;
  const text =
    `The Clerk certified on ${spellDate(certificate.day)} that the time allowed had passed without ` +
    `action by the ${authority}. The application is therefore deemed approved under ` +
    `${steps[certificate.kind]?.cite}, and this permit issues.`;
  return [
    { heading: 'Approved for failure to act' },
    { text },
    { facts: [['The Clerk’s certificate', certificate.text]] },
  ];
}

function listConditions(view: PermitView, { day, conditions }: NewStep): Block[] {
  const rule = deadlineFrom(view, 'permit.issued')?.rule;
  const dueDate = rule && dueFrom(view.town, rule, day);
  // A renewal keeps the conditions that it does not replace.
  const own = conditions ?? view.steps(...TERMS).findLast((term) => term.conditions)?.conditions;
  const all = [
    ...(dueDate ? [`${rule.title} by ${spellDate(dueDate)} (${rule.cite}).`] : []),
    ...view.rules.conditions,
    ...(own?.split(/\n+/) ?? []),
  ];
  return [
    { heading: 'Conditions' },
    ...all.map((text, index) => ({ text: `${index + 1}. ${text}` })),
  ];
}

export function writePaper({ paper, reversedAt }: PermitStep): Paper | null {
  return paper && reversedAt ? { ...paper, stamp: 'WITHDRAWN' } : paper;
}
