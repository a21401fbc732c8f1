import type { ComponentChildren } from 'preact';

export type Tone = 'good' | 'busy' | 'bad' | 'quiet';

/** A status in words. The colour only repeats them. */
export function Tag({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return <span class={`tag ${tone}`}>{children}</span>;
}

/** Labelled values. A row with no value is left out. */
export function Facts({ rows }: { rows: [string, ComponentChildren][] }) {
  return (
    <dl class="facts">
      {rows
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function List(props: { items: ComponentChildren[]; class?: string }) {
  return (
    <ul class={props.class}>
      {props.items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

interface TableProps {
  /** Read out by screen readers, and not shown. */
  label: string;
  columns: string[];
  rows: ComponentChildren[][];
  /** Shown in place of a table with no rows. */
  empty: string;
}

/** On a phone, each row becomes a block with its cells labelled. */
export function Table({ label, columns, rows, empty }: TableProps) {
  if (rows.length === 0) return <p class="hint">{empty}</p>;
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell, index) => (
              <td data-label={columns[index]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
