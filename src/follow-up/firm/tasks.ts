import { type Duty, isConfirmationDuty, wordingOf } from '../../cases/duties/duty.entity.js';
import { DAY } from '../../platform/clock/clock.js';
import type { Language } from '../../platform/text/language.js';
import { recordYear } from '../../records/retention/site-records/record-year.js';
import type { Town } from '../../town/rulebook/town.js';
import type { SpillRow } from './firm-spills.service.js';
import type { PermitRow, ServedRow } from './other-cases.service.js';

type Words = Record<Language, string>;

/** One thing that a firm has to do. */
export interface FirmTask {
  reference: string;
  town: Town;
  /** The site, the project or the paper. */
  about: string;
  title: { en: string; es?: string };
  /** Where the law gives it a date. */
  duty?: Duty;
  /** Beneath the firm's page. Null where staff have closed the way in. */
  under: string | null;
  anchor?: string;
  button: Words;
}

export interface Holdings {
  spills: SpillRow[];
  permits: PermitRow[];
  served: ServedRow[];
  now: Date;
}

const SEE: Words = { en: 'See what to do', es: 'Ver qué hacer' };
const CONFIRM: Words = { en: 'Confirm in writing', es: 'Confirmar por escrito' };
const UNDATED = {
  record: {
    title: { en: 'Write the site record', es: 'Escriba el registro del sitio' },
    button: { en: 'Write the record', es: 'Escribir el registro' },
  },
  attest: {
    title: { en: 'Say that you still keep the record', es: 'Declare que aún conserva el registro' },
    button: { en: 'Attest', es: 'Declarar' },
  },
  details: {
    title: { en: 'Say what kind of site it is', es: 'Indique qué tipo de sitio es' },
    button: { en: 'Answer', es: 'Responder' },
  },
};

/** Most pressing first. */
export function listFirmTasks({ spills, permits, served, now }: Holdings): FirmTask[] {
  const tasks = [
    ...spills.flatMap((row) => tasksOfSpill(row, now)),
    ...permits.flatMap(({ permit: { reference, project }, town, duties }) =>
      duties.filter(isDeadline).map((duty) => ({
        ...dated(duty, town),
        ...{ reference, about: project, under: `permits/${reference}` },
        button: { en: 'Open the permit', es: 'Abrir el permiso (en inglés)' },
      })),
    ),
    ...served.flatMap(({ id, reference, name, town, duties }) =>
      duties.filter(isDeadline).map((duty) => ({
        ...dated(duty, town),
        ...{ reference, about: name, under: `papers/${id}` },
        button: { en: 'Read it (PDF)', es: 'Leerlo (PDF, en inglés)' },
      })),
    ),
  ];
  const dueAt = ({ duty }: FirmTask) => duty?.dueAt.getTime() ?? 0;
  return tasks.sort((a, b) => rank(a, now) - rank(b, now) || dueAt(a) - dueAt(b));
}

/** A date that is weeks off waits behind what can be finished today, and so does a stale "at once". */
function rank({ duty }: FirmTask, now: Date): number {
  if (!duty) return 2;
  const left = duty.dueAt.getTime() - now.getTime();
  if (duty.rule.noDeadline) return 2;
  if (duty.rule.kind === 'immediate') return left > -DAY ? 0 : 3;
  return left < 14 * DAY ? 1 : 4;
}

const isDeadline = ({ rule, metAt }: Duty) => rule.kind === 'deadline' && !metAt;

function dated(duty: Duty, town: Town) {
  return { duty, town, title: { en: duty.rule.title, es: wordingOf(duty, town).es.title } };
}

function tasksOfSpill(row: SpillRow, now: Date): FirmTask[] {
  const { spill, site, town, duties, record, attestedOn } = row;
  const { reference } = spill;
  const common = {
    reference,
    town,
    about: site.name,
    under: row.opens ? `spills/${reference}` : null,
  };
  const isOver = (spill.closedAt ?? spill.stoodDownAt) !== null;
  const tasks: FirmTask[] = duties
    .filter((it) => isDeadline(it) || (it.rule.kind === 'immediate' && !it.metAt && !isOver))
    .map((duty) => ({
      ...common,
      ...dated(duty, town),
      ...(isConfirmationDuty(duty)
        ? { anchor: 'confirm', button: CONFIRM }
        : { anchor: 'duties', button: SEE }),
    }));
  const add = (anchor: keyof typeof UNDATED) =>
    tasks.push({ ...common, anchor, ...UNDATED[anchor] });

  if (duties.some(({ rule, dueAt }) => rule.kind === 'retention' && dueAt > now)) {
    const year = recordYear(town.calendar, spill.receivedAt, now);
    // One who attests may keep a record on paper that was never written here.
    if (!record && !attestedOn) add('record');
    if (!year.isFirst && (attestedOn ?? '') < year.startsOn) add('attest');
  }
  if (row.isTheirs && !spill.facilityKind && !spill.imported && !spill.closedAt) add('details');
  return tasks;
}
