import { FieldError } from '../../../platform/errors/domain-error.js';
import { Between, Dollars, OneOf, Text, Whole } from '../../../platform/web/fields.js';
import { typedDay } from '../../../platform/web/typed-date.js';
import { HEARING_OUTCOMES } from '../steps/step-kinds.js';
import type { Milestone, Terms } from './instrument.entity.js';

const DAY = { format: 'date' };

export class TermsInput {
  @Text({ description: "The letter's words. If left out, the town's template." }) text?: string;
  @Text(DAY) deadline?: string;
  @Text({
    description:
      'One to a line, like "2027-03-01: Cap the pipe". "Report:" before the task marks a report.',
  })
  milestones?: string;
  @Text(DAY) hearingOn?: string;
  @Text({ description: "The hearing's time and place." }) hearingPlace?: string;
  @Text() proposedAction?: string;
  @Text({ ...DAY, description: 'The first day of a penalty.' }) from?: string;
  @Text(DAY) to?: string;
  @Whole(100_000, { description: 'If left out, those on the tickets issued here.' })
  priorOffenses?: number;
  @Text({ description: 'The order or notice that was not complied with.' }) orderId?: string;
  @Dollars({ description: "If left out, the ordinance's own amount." }) amount?: number;
  @Text({ description: 'For a higher penalty, or for a decision.' }) reason?: string;
  @OneOf(HEARING_OUTCOMES, { description: 'What a hearing decided.' }) outcome?: string;
  @Whole(99, { description: 'Members at the decision.' }) present?: number;
  @Whole(99, { description: 'Votes for it.' }) votes?: number;
  @Between(0, 1e9) version?: number;
}

export function readTerms(input: TermsInput, defaults: Pick<Terms, 'text' | 'from'>): Terms {
  const day = (field: 'deadline' | 'hearingOn' | 'from' | 'to') =>
    input[field] && typedDay(field, input[field]);
  const { hearingPlace, proposedAction, orderId, amount, reason, outcome, present, votes } = input;
  const from = day('from') ?? defaults.from;
  return {
    hearingPlace,
    proposedAction,
    orderId,
    amount,
    reason,
    outcome,
    present,
    votes,
    from,
    text: input.text ?? defaults.text,
    deadline: day('deadline'),
    milestones: input.milestones
      ?.split('\n')
      .filter((line) => line.trim())
      .map(readMilestone),
    hearingOn: day('hearingOn'),
    to: day('to') ?? from,
    priorOffenses: input.priorOffenses,
  };
}

function readMilestone(line: string): Milestone {
  const colon = line.indexOf(':');
  const task = line.slice(colon + 1).trim();
  if (colon < 0 || !task)
    throw new FieldError('milestones', 'Write each as a date, a colon and a task.');
  return {
    task,
    due: typedDay('milestones', line.slice(0, colon).trim()),
    isReport: /^report\b/i.test(task),
  };
}
