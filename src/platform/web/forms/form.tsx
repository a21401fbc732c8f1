import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { translate, type Wording } from '../../text/language.js';
import { useRequest } from '../request-context.js';
import { useLanguage } from '../translation.js';
import { type FormState, type FormValues, nameProblem } from './form-state.js';
import { MissingLinks } from './missing-links.js';

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
}

const FormContext = createContext<FormState>({ values: {}, errors: [] });

/** For a page whose form has a route of its own: `values` at first, and then what was refused. */
export function useFormState(values: FormValues = {}): FormState {
  const { refused } = useRequest();
  return refused && !refused.action ? refused : { values, errors: [] };
}

/** A page in Spanish shows no English reason, even for a request that its form cannot send. */
function useReason() {
  const language = useLanguage();
  return (message: Wording) =>
    language === 'es' && typeof message === 'string'
      ? 'No pudimos leer lo enviado. Revíselo, o llame al 911.'
      : translate(message, language);
}

interface FormProps {
  id?: string;
  action: string;
  state: FormState;
  method?: 'get' | 'post';
  files?: boolean;
  /** The browser stops a half-typed date, which it would otherwise send as no date at all. */
  checked?: boolean;
  /** Back and a reload show it as it was served, and not as it was last filled in. */
  clean?: boolean;
  children: ComponentChildren;
}

export function Form(props: FormProps) {
  const { id, action, state, method = 'post', files, checked, clean, children } = props;
  const enctype = files ? 'multipart/form-data' : undefined;
  return (
    <FormContext.Provider value={state}>
      <form
        id={id}
        method={method}
        action={action}
        enctype={enctype}
        noValidate={!checked}
        autocomplete={clean ? 'off' : undefined}
      >
        {children}
      </form>
    </FormContext.Provider>
  );
}

export function ErrorSummary({ title, state }: { title: string; state: FormState }) {
  const spell = useReason();
  if (state.errors.length === 0 && !state.problem) return null;
  return (
    <div class="error-summary" role="alert" tabIndex={-1} autofocus>
      <h2>{title}</h2>
      {state.problem && <p>{spell(state.problem)}</p>}
      <MissingLinks missing={state.missing} />
      {state.errors.map(({ field, message }) => (
        <p>
          <a href={`#${state.prefix ?? ''}${field}`}>
            {spell(nameProblem({ field, message }, state))}
          </a>
        </p>
      ))}
    </div>
  );
}

export function useField(props: Pick<FieldProps, 'name'> & Partial<ChoiceProps>) {
  const { name, label, hint } = props;
  const { values, errors, labels, prefix = '' } = useContext(FormContext);
  if (label) labels?.set(name, label);
  const spell = useReason();
  const id = prefix + (props.id ?? name);
  const all = [values[name] ?? []].flat().map(String);
  const error = errors.find(({ field }) => field === name)?.message;
  const noteIds = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean);
  return {
    id,
    all,
    value: all[0] ?? '',
    class: error ? 'field invalid' : 'field',
    describedBy: noteIds.join(' ') || undefined,
    notes: (
      <>
        {hint && (
          <p class="hint" id={`${id}-hint`}>
            {hint}
          </p>
        )}
        {error && (
          <p class="error" id={`${id}-error`}>
            {spell(error)}
          </p>
        )}
      </>
    ),
  };
}

interface InputProps extends FieldProps {
  type?: 'text' | 'tel' | 'email' | 'password' | 'search' | 'date' | 'time' | 'datetime-local';
  autocomplete?: string;
  autofocus?: boolean;
  rows?: number;
}

/** With no latest date, a browser takes six digits for the year, and swallows what is typed next. */
const LATEST: Record<string, string> = { date: '9999-12-31', 'datetime-local': '9999-12-31T23:59' };

const EMAIL_KEYBOARD = { inputMode: 'email', autocapitalize: 'none', spellcheck: false } as const;

export function Input(props: InputProps) {
  const { name, label, autocomplete, autofocus, rows } = props;
  // A browser's own check of `type="email"` refuses josé@example.com, which the server takes.
  const isEmail = props.type === 'email';
  // Preact types each kind of input apart, for the sake of a `role` that we never set.
  const type = (isEmail ? 'text' : (props.type ?? 'text')) as 'text';
  const { id, describedBy, ...field } = useField(props);
  const value = props.type === 'password' ? '' : field.value;
  const control = { id, name, autofocus, value, 'aria-describedby': describedBy };
  return (
    <div class={field.class}>
      <label for={id}>{label}</label>
      {field.notes}
      {rows ? (
        <textarea {...control} rows={rows} />
      ) : (
        <input
          {...control}
          {...(isEmail && EMAIL_KEYBOARD)}
          type={type}
          max={LATEST[type]}
          autocomplete={autocomplete}
        />
      )}
    </div>
  );
}

export function Files(props: FieldProps & { accept?: string; multiple?: boolean }) {
  const { name, label, accept, multiple } = props;
  const { id, describedBy, ...field } = useField(props);
  return (
    <div class={field.class}>
      <label for={id}>{label}</label>
      {field.notes}
      <input type="file" {...{ id, name, accept, multiple }} aria-describedby={describedBy} />
    </div>
  );
}

export function Hidden({ name }: { name: string }) {
  return <input type="hidden" name={name} value={useField({ name }).value} />;
}

export type Option = readonly [value: string, label: string];

interface ChoiceProps extends FieldProps {
  options: readonly Option[];
  layout?: 'row' | 'grid' | 'list';
  /** Tells apart several lists that fill one field. */
  id?: string;
  /** Check boxes in place of radio buttons. */
  several?: boolean;
}

export function Choices(props: ChoiceProps) {
  const { name, label, options, layout = 'grid' } = props;
  const type = (props.several ? 'checkbox' : 'radio') as 'radio';
  const field = useField(props);
  return (
    <fieldset class={field.class} id={field.id} aria-describedby={field.describedBy}>
      <legend>{label}</legend>
      {field.notes}
      <div class={`choices ${layout}`}>
        {options.map(([value, words]) => (
          <label>
            <input type={type} name={name} value={value} checked={field.all.includes(value)} />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox(props: FieldProps) {
  const { id, value, describedBy, ...field } = useField(props);
  const checked = value === 'true';
  return (
    <div class={`${field.class} choices list`}>
      <label>
        <input
          type="checkbox"
          value="true"
          name={props.name}
          {...{ id, checked }}
          aria-describedby={describedBy}
        />
        {props.label}
      </label>
      {field.notes}
    </div>
  );
}

export function Select(props: ChoiceProps & { autofocus?: boolean }) {
  const { name, label, options, autofocus } = props;
  const field = useField(props);
  return (
    <div class={field.class}>
      <label for={field.id}>{label}</label>
      {field.notes}
      <select id={field.id} name={name} autofocus={autofocus} aria-describedby={field.describedBy}>
        {options.map(([value, words]) => (
          <option value={value} selected={value === field.value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
