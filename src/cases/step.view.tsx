import type { ComponentChildren } from 'preact';
import { CASEWORKERS } from '../platform/auth/staff.js';
import { Tag } from '../platform/web/display.js';
import { ActionForm } from '../platform/web/forms/action-form.js';
import { Input } from '../platform/web/forms/form.js';
import { OnlyFor } from '../platform/web/staff-page.js';

type Parts = (string | false | null | undefined)[];

interface Props {
  title: Parts;
  details: Parts;
  reversed: boolean;
  /** Where to post its reversal, while that is allowed. */
  reverse: string | null;
  children?: ComponentChildren;
}

/** One step of an enforcement case or a permit, as an item of a list. */
export function RecordedStep({ title, details, reversed, reverse, children }: Props) {
  return (
    <li>
      <strong>{title.filter(Boolean).join(': ')}</strong>
      {reversed && <Tag tone="quiet">Reversed</Tag>}
      <p>{details.filter(Boolean).join(' · ')}</p>
      {children}
      {reverse && !reversed && (
        <OnlyFor roles={CASEWORKERS}>
          <ActionForm action={reverse} summary="Reverse" button="Reverse it" look="small">
            <Input name="reason" label="Why?" />
          </ActionForm>
        </OnlyFor>
      )}
    </li>
  );
}
