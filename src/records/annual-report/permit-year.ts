import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { programFile } from '../../platform/files/program-file.js';
import type { Town } from '../../town/rulebook/town.js';

const monthDay = z
  .string()
  .refine((day) => z.iso.date().safeParse(`2001-${day}`).success, 'must be month-day, like 07-01');

const programSchema = z.strictObject({
  cite: z.string(),
  confirmed: z.boolean(),
  starts: monthDay,
  reportDue: monthDay,
});
export type Program = z.output<typeof programSchema>;

export const readPermitProgram = (configDir?: string) =>
  programFile('permit-year', configDir).parse(programSchema);

/** The calendar year in which the permit year that holds this moment began. */
export function yearHolding(moment: Date, { starts }: Program, { calendar }: Town): number {
  const date = calendar.dateOf(moment);
  return Number(date.slice(0, 4)) - (date.slice(5) < starts ? 1 : 0);
}

export function yearName(year: number, { starts }: Program): string {
  return starts === '01-01' ? String(year) : `${year}–${year + 1}`;
}

export function permitYear(year: number, program: Program, { calendar }: Town) {
  const first = Temporal.PlainDate.from(`${year}-${program.starts}`);
  const last = first.add({ years: 1 }).subtract({ days: 1 });
  const firstDay = (months: number) => calendar.startOf(first.add({ months }).toString());
  const due = `${last.year}-${program.reportDue}`;
  return {
    year,
    name: yearName(year, program),
    firstDay: first.toString(),
    lastDay: last.toString(),
    dueDate: due > last.toString() ? due : `${last.year + 1}-${program.reportDue}`,
    from: firstDay(0),
    until: firstDay(12),
    months: Array.from({ length: 12 }, (_, months) => ({
      month: first.add({ months }).toString().slice(0, 7),
      from: firstDay(months),
      until: firstDay(months + 1),
    })),
  };
}
type PermitYear = ReturnType<typeof permitYear>;

/** Whose records, and of when. */
export interface Scope {
  town: Town;
  practice: boolean;
  period: PermitYear;
}

/** $1 to $4 of each query. */
export function toParameters({ town, practice, period }: Scope, { from, until }: Span = period) {
  return [town.id, practice, from, until];
}

interface Span {
  from: Date;
  until: Date;
}

/** The spills `s` that those parameters take in. */
export const IN_SPAN =
  's.town = $1 AND (s.practice = $2 OR s.imported) AND s.received_at >= $3 AND s.received_at < $4';
