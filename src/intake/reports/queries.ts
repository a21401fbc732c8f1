import type { Calendar } from '../../platform/calendar/calendar.js';
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import type { FieldProblem } from '../../platform/errors/domain-error.js';
import { isOutsideAddress } from '../../platform/text/email-address.js';
import { type Language, sayIn } from '../../platform/text/language.js';
import { dialable } from '../../platform/text/phone-number.js';
import { clip } from '../../platform/text/plain-text.js';
import { type Report, REPORT_TIMES } from '../../spills/reports/report.entity.js';
import { isKnownBeforeItHappened } from './typed-times.js';

/** What looks like a slip. assets/queries.js shows the same words while a form is filled in. */
export const QUERIES = {
  phone: {
    en: 'That phone number does not look whole. Check it, and include the area code.',
    es: 'Ese número de teléfono no parece completo. Revíselo e incluya el código de área.',
  },
  email: {
    en: 'That e-mail address does not look whole. It should be like name@example.com.',
    es: 'Ese correo no parece completo. Debe ser como nombre@ejemplo.com.',
  },
  order: {
    en: '“First knew” is earlier than when it happened. Check both, since deadlines count from them.',
    es: '“Se enteró” es anterior a cuando pasó. Revise ambas fechas, porque de ellas dependen los plazos.',
  },
  future: {
    en: 'That is in the future, so it will not be used.',
    es: 'Eso está en el futuro, así que no se usará.',
  },
  partial: {
    en: 'Part of this is not filled in, so that part will not be used.',
    es: 'Falta completar una parte, así que esa parte no se usará.',
  },
};

const SUBJECTS = {
  occurredAt: { en: 'when it happened', es: 'cuándo pasó' },
  knownAt: { en: '“first knew”', es: 'cuándo se enteró' },
  receivedAt: { en: 'when it was received', es: 'cuándo se recibió' },
};

/** A person can dial an extension, though a text cannot be sent to one. */
const EXTENSION = /[\s,]*(x|ext\.?|extension|#)\s*\d+$/i;

const LONGEST_QUOTE = 80;

/** The form that had the slip is gone, so the query says what was given. */
function quote(kind: keyof typeof QUERIES, given: (language: Language) => string) {
  const { en, es } = QUERIES[kind];
  return { en: `We have ${given('en')}. ${en}`, es: `Tenemos ${given('es')}. ${es}` };
}

/** What to ask a reporter about once their report is in, each under the field that mends it. */
export function listQueries(report: Report, calendar: Calendar): FieldProblem[] {
  const { reporterPhone, reporterEmail, unusableTimes } = report;
  const queries: FieldProblem[] = [];
  if (reporterPhone && !dialable(reporterPhone.replace(EXTENSION, ''))) {
    queries.push({
      field: 'phone',
      message: quote('phone', () => `“${clip(reporterPhone, LONGEST_QUOTE)}”`),
    });
  }
  if (reporterEmail && !isOutsideAddress(reporterEmail)) {
    queries.push({
      field: 'email',
      message: quote('email', () => `“${clip(reporterEmail, LONGEST_QUOTE)}”`),
    });
  }
  for (const field of REPORT_TIMES) {
    const typed = unusableTimes?.[field];
    if (!typed) continue;
    const message = {
      en: `We could not use “${typed}” for ${SUBJECTS[field].en}. Give a real date or time, no later than the report.`,
      es: `No pudimos usar “${typed}” para ${SUBJECTS[field].es}. Indique una fecha u hora real, no posterior al reporte.`,
    };
    if (field === 'knownAt') {
      message.en += ' If it was months ago, also say when it happened.';
      message.es += ' Si fue hace meses, indique también cuándo pasó.';
    }
    queries.push({ field, message });
  }
  if (isKnownBeforeItHappened(report, calendar)) {
    const both = (language: Language) =>
      [report.knownAt, report.occurredAt]
        .map((at) => at && `“${spellMomentOrDay(at, calendar.timeZone, language)}”`)
        .join(sayIn(language)(' and ', ' y '));
    queries.push({ field: 'knownAt', message: quote('order', both) });
  }
  return queries;
}
