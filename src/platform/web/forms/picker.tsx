import { type FieldProps, type Option, useField } from './form.js';

interface PickerProps extends FieldProps {
  options: readonly Option[];
  /** What choosing nobody means, where that is allowed. */
  none?: string;
  several?: boolean;
}

/**
 * A choice among records, of which there may be thousands. It is a plain list, which a browser
 * searches as its first letters are typed, until `assets/picker.js` makes a search box of it.
 */
export function Picker({ options, none, several, ...props }: PickerProps) {
  const { name, label } = props;
  const field = useField(props);
  const labels = new Map(options);
  // What is chosen is always offered, or saving would drop it.
  const chosen = field.all
    .filter(Boolean)
    .map((value): Option => [value, labels.get(value) ?? value]);
  const others = options.filter(([value]) => !field.all.includes(value));
  const list = (words: string, blank: string, listed: Option[], id?: string) => (
    <select {...{ id, name }} aria-label={words} aria-describedby={field.describedBy}>
      <option value="">{blank}</option>
      {listed.map(([value, text]) => (
        <option value={value} selected={field.all.includes(value)}>
          {text}
        </option>
      ))}
    </select>
  );
  return (
    <fieldset class={`${field.class} picker`} data-several={several} data-none={none}>
      <legend>{label}</legend>
      {field.notes}
      {several ? (
        <>
          <div class="choices list">
            {chosen.map(([value, words]) => (
              <label>
                <input type="checkbox" name={name} value={value} checked />
                {words}
              </label>
            ))}
          </div>
          {list(`${label}: add one`, 'Add one', others, field.id)}
          {others.length > 1 && list(`${label}: add another`, 'Add another', others)}
        </>
      ) : (
        list(label, none ?? 'Choose', [...chosen, ...others], field.id)
      )}
      <Assets />
    </fieldset>
  );
}

/** Cases are too many to list. With scripts off, the case's number is typed. */
export function CasePicker(
  props: FieldProps & { kinds: string[]; town?: string; except?: string },
) {
  const { name, label, kinds, town, except } = props;
  const { id, value, ...field } = useField(props);
  const query = new URLSearchParams(town ? { town } : {});
  for (const kind of kinds) query.append('kind', kind);
  const source = `/api/v1/search?${query.toString()}`;
  return (
    <fieldset class={`${field.class} picker`} data-source={source} data-except={except}>
      <legend>{label}</legend>
      {field.notes}
      <input
        type="text"
        {...{ id, name, value }}
        aria-label={label}
        aria-describedby={field.describedBy}
        placeholder="Its case number"
      />
      <Assets />
    </fieldset>
  );
}

/** A browser runs a module once, however many pickers ask for it. */
function Assets() {
  return (
    <>
      <link rel="stylesheet" href="/assets/picker.css" />
      <script type="module" src="/assets/picker.js" />
    </>
  );
}
