import type { ComponentChildren, ComponentProps } from 'preact';
import { Tag } from '../../platform/web/display.js';
import { StrikeOut } from '../strikes/strike.view.js';

type Parts = (string | false | null | undefined)[];

interface Props extends Omit<ComponentProps<typeof StrikeOut>, 'name'> {
  title: Parts;
  details: Parts;
  children?: ComponentChildren;
}

/** One entry of a case, as an item of a list. */
export function RecordedStep({ title, details, children, ...striking }: Props) {
  const name = title.filter(Boolean).join(': ');
  return (
    <li>
      <strong>{striking.strike ? <s>{name}</s> : name}</strong>
      {striking.strike && <Tag tone="quiet">Struck out</Tag>}
      <p>{details.filter(Boolean).join(' · ')}</p>
      {children}
      <StrikeOut {...striking} name={name} />
    </li>
  );
}
