import type { ComponentChildren } from 'preact';
import { CaseLink } from '../../../cases/case-link.view.js';
import { type Duty, isMissedByParty } from '../../../cases/duties/duty.entity.js';
import { neutralTitle } from '../../../cases/duties/third-person.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { clip } from '../../../platform/text/plain-text.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { Hidden } from '../../../platform/web/forms/form.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import type { Violation } from '../violation.entity.js';
import { DescriptionField } from './violation-fields.view.js';

interface Props {
  cases: Violation[];
  duties: Duty[];
  now: Date;
  /** Null while there is no confirmed party to proceed against. */
  action: string | null;
  values: FormValues;
  /** What to do first, while there is no `action`. */
  children?: ComponentChildren;
}

/** On the page of a spill or a permit: its enforcement cases, and the ways to start one. */
export function EnforcementSection({ cases, duties, now, action, values, children }: Props) {
  const missed = duties.filter((duty) => isMissedByParty(duty, now));
  return (
    <>
      <h2>Enforcement</h2>
      {cases.map(({ reference, description }) => (
        <p>
          <CaseLink reference={reference} kind="enforcement" /> {clip(description, 120)}
        </p>
      ))}
      {!action && children}
      {action && (
        <OnlyFor roles={CASEWORKERS}>
          {missed.map(({ key, rule }) => (
            <ActionForm
              action={action}
              name={key.replace(/\W/g, '-')}
              values={{ ...values, duty: key }}
              button={`Draft a notice of violation: ${neutralTitle({ rule })}`}
              look="secondary"
            >
              <Hidden name="spill" />
              <Hidden name="duty" />
            </ActionForm>
          ))}
          <ActionForm
            action={action}
            values={values}
            summary="Open an enforcement case"
            button="Open the case"
          >
            <Hidden name="spill" />
            <DescriptionField />
          </ActionForm>
        </OnlyFor>
      )}
    </>
  );
}
