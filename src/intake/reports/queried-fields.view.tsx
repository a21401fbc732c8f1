// Fields that assets/queries.js asks about as they are filled in. A query never stops the form.
import { translate } from '../../platform/text/language.js';
import { Input } from '../../platform/web/forms/form.js';
import { useLanguage, useSay } from '../../platform/web/translation.js';
import type { ReportTime } from '../../spills/reports/report.entity.js';
import { QUERIES } from './queries.js';

function Queries({ about, kinds }: { about: string; kinds: (keyof typeof QUERIES)[] }) {
  const language = useLanguage();
  return (
    <div class="queries" aria-live="polite" data-about={about}>
      {kinds.map((kind) => (
        <p class="query" data-query={kind} hidden>
          {translate(QUERIES[kind], language)}
        </p>
      ))}
    </div>
  );
}

interface ContactProps {
  name: 'phone' | 'email';
  label: string;
  /** Staff type other people's details, and must not be offered their own. */
  isOwn?: boolean;
}

export function ContactField({ name, label, isOwn = true }: ContactProps) {
  const type = name === 'phone' ? 'tel' : 'email';
  return (
    <div>
      <Input {...{ name, label, type }} autocomplete={isOwn ? type : 'off'} />
      <Queries about={name} kinds={[name]} />
    </div>
  );
}

/** Two fields, because a browser sends nothing from a single one that has only its date. */
export function DateAndTime({ name, label }: { name: ReportTime; label: string }) {
  const say = useSay();
  return (
    <fieldset class="date-and-time">
      <legend>{label}</legend>
      <Input name={name} label={say('Date', 'Fecha')} type="date" />
      <Input name={`${name}Time`} label={say('Time, if known', 'Hora, si se sabe')} type="time" />
      <Queries
        about={name}
        kinds={name === 'knownAt' ? ['partial', 'future', 'order'] : ['partial', 'future']}
      />
    </fieldset>
  );
}

export function TimeFields() {
  const say = useSay();
  return (
    <>
      <DateAndTime name="occurredAt" label={say('When did it happen?', '¿Cuándo pasó?')} />
      <DateAndTime
        name="knownAt"
        label={say('When did you first know of it?', '¿Cuándo se enteró?')}
      />
    </>
  );
}
