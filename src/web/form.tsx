import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { FieldError } from './refusal.js';

export type FormValues = Record<string, unknown>;

/** What was typed and what was wrong with it, so that a refused form loses nothing. */
export interface FormState {
  values: FormValues;
  errors: FieldError[];
  /** Why the form was refused, when no one field is to blame. */
  problem?: string;
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
}

const FormContext = createContext<FormState>({ values: {}, errors: [] });

export function Form(props: { action: string; state: FormState; children: ComponentChildren }) {
  return (
    <FormContext.Provider value={props.state}>
      <form method="post" action={props.action} noValidate>
        {props.children}
      </form>
    </FormContext.Provider>
  );
}

export function ErrorSummary({ title, state }: { title: string; state: FormState }) {
  if (state.errors.length === 0 && !state.problem) return null;
  return (
    <div class="error-summary" role="alert" tabIndex={-1} autofocus>
      <h2>{title}</h2>
      {state.problem && <p>{state.problem}</p>}
      {state.errors.map(({ field, message }) => (
        <p>
          <a href={`#${field}`}>{message}</a>
        </p>
      ))}
    </div>
  );
}

function useField({ name, hint }: Omit<FieldProps, 'label'>) {
  const { values, errors } = useContext(FormContext);
  const value = values[name];
  const error = errors.find(({ field }) => field === name)?.message;
  const noteIds = [hint && `${name}-hint`, error && `${name}-error`].filter(Boolean);
  return {
    value: typeof value === 'string' ? value : '',
    class: error ? 'field invalid' : 'field',
    describedBy: noteIds.join(' ') || undefined,
    notes: (
      <>
        {hint && (
          <p class="hint" id={`${name}-hint`}>
            {hint}
          </p>
        )}
        {error && (
          <p class="error" id={`${name}-error`}>
            {error}
          </p>
        )}
      </>
    ),
  };
}

interface InputProps extends FieldProps {
  type?: 'text' | 'tel' | 'email' | 'datetime-local';
  autocomplete?: string;
  autofocus?: boolean;
  rows?: number;
}

export function Input(props: InputProps) {
  const { name, label, autocomplete, autofocus, rows } = props;
  // Preact types each kind of input apart, for the sake of a `role` that we never set.
  const type = (props.type ?? 'text') as 'text';
  const field = useField(props);
  const control = {
    id: name,
    name,
    autofocus,
    value: field.value,
    'aria-describedby': field.describedBy,
  };
  return (
    <div class={field.class}>
      <label for={name}>{label}</label>
      {field.notes}
      {rows ? (
        <textarea {...control} rows={rows} />
      ) : (
        <input {...control} type={type} autocomplete={autocomplete} />
      )}
    </div>
  );
}

export function Hidden({ name }: { name: string }) {
  return <input type="hidden" name={name} value={useField({ name }).value} />;
}

interface ChoiceProps extends FieldProps {
  options: (readonly [value: string, label: string])[];
  layout?: 'row' | 'grid';
}

export function Choices(props: ChoiceProps) {
  const { name, label, options, layout = 'grid' } = props;
  const field = useField(props);
  return (
    <fieldset class={field.class} id={name} aria-describedby={field.describedBy}>
      <legend>{label}</legend>
      {field.notes}
      <div class={`choices ${layout}`}>
        {options.map(([value, words]) => (
          <label>
            <input type="radio" name={name} value={value} checked={value === field.value} />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select(props: ChoiceProps) {
  const { name, label, options } = props;
  const field = useField(props);
  return (
    <div class={field.class}>
      <label for={name}>{label}</label>
      {field.notes}
      <select id={name} name={name} aria-describedby={field.describedBy}>
        {options.map(([value, words]) => (
          <option value={value} selected={value === field.value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}
