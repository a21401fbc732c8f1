import { spellDate } from '../calendar/spell.js';
import { letterheadOf } from '../documents/letterhead.js';
import type { Block, Paper } from '../documents/paper.js';
import { countClock } from '../rulebook/duties.js';
import type { Project } from './project.js';
import { type NewStep, type PermitStep, TERMS } from './steps/step.entity.js';
import { deadlineFrom } from './strands.js';

/** The paper that a step issues, if it issues one. */
export function paperFor(project: Project, step: NewStep): Paper | null {
  const isPermit = TERMS.includes(step.kind);
  if (!isPermit && step.kind !== 'completion.certified') return null;
  const { permit, town, rules, permittee, now } = project;
  const name = isPermit ? rules.name : 'Certificate of completion';
  return {
    title: `${name} ${permit.reference}`,
    letterhead: letterheadOf(town),
    footer: `${name} ${permit.reference}`,
    date: now,
    blocks: [
      ...(permit.practice
        ? [{ notice: 'PRACTICE: this is not a real permit or certificate.' }]
        : []),
      { title: name },
      {
        text: `${permit.reference}. Issued under ${town.ordinance}, ${rules.steps[step.kind]?.cite}.`,
        look: 'small',
      },
      {
        facts: [
          ['Permittee', [permittee.name, permittee.address].filter(Boolean).join('\n')],
          ['Project', permit.project],
          ['Site', permit.address],
          ['Issued', spellDate(step.day)],
          ['Expires', step.until && spellDate(step.until)],
        ],
      },
      ...(isPermit
        ? conditionsOf(project, step)
        : [
            { text: 'The work under this permit is complete, and its final reports are approved.' },
          ]),
      { text: `\n\n${step.text}\n${rules.authority}` },
    ],
  };
}

function conditionsOf(project: Project, { day, conditions }: NewStep): Block[] {
  const { calendar } = project.town;
  const rule = deadlineFrom(project, 'permit.issued')?.rule;
  const dueDate = rule && countClock(rule, calendar, calendar.startOf(day)).dueDate;
  // A renewal keeps the conditions that it does not replace.
  const own = conditions ?? project.steps(...TERMS).findLast((term) => term.conditions)?.conditions;
  const all = [
    ...(dueDate ? [`${rule.title} by ${spellDate(dueDate)} (${rule.cite}).`] : []),
    ...project.rules.conditions,
    ...(own?.split(/\n+/) ?? []),
  ];
  return [
    { heading: 'Conditions' },
    ...all.map((text, index) => ({ text: `${index + 1}. ${text}` })),
  ];
}

export function paperOf({ paper, reversedAt }: PermitStep): Paper | null {
  return paper && reversedAt
    ? { ...paper, blocks: [{ notice: 'WITHDRAWN' }, ...paper.blocks] }
    : paper;
}
