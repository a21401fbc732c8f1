import type { Incident } from '../../../alerts/incident.entity.js';
import { CaseLink } from '../../../cases/case-link.view.js';
import { type Classification, isWorse } from '../../../materials/classification.js';
import { clip } from '../../../platform/text/plain-text.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Hidden, Input } from '../../../platform/web/forms/form.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { stampIncident } from '../../../spills/response/stand-downs.service.js';
import { type Spill, spillPage } from '../../../spills/spill.entity.js';
import { CLASS_NAMES } from '../../../spills/spill.events.js';
import { headline } from '../../../spills/summaries/labels.view.js';
import { stampValue } from './correctable.js';

interface Props {
  spill: Spill;
  /** The other reports of the same spill. */
  others: Spill[];
  readsAs: Classification;
  incident: Incident | null;
  by: string;
}

/** What is left to decide once a spill turns out milder. Neither happens until a person says so. */
export function MilderPage({ spill, others, readsAs, incident, by }: Props) {
  const { reference, classification } = spill;
  const api = `/api/v1/spills/${reference}`;
  const worse = spill.linkedTo
    ? undefined
    : others.find((it) => isWorse(it.classification, readsAs));
  const readsMilder = isWorse(classification, readsAs);
  const isActive = incident && !incident.standDown && !spill.closedAt;
  return (
    <StaffPage title={`Is ${reference} less serious?`}>
      <p class="caption">
        <CaseLink reference={reference} kind="spill" /> {headline(spill)}
      </p>
      <h1>Is it less serious than first reported?</h1>
      <div class="narrow">
        <p class="lead">
          {readsMilder
            ? `It now reads as ${CLASS_NAMES[readsAs]}, but it is still classed as ${CLASS_NAMES[classification]}.`
            : `It is now classed as ${CLASS_NAMES[classification]}.`}{' '}
          {isActive && 'The departments have not been stood down.'}
          {incident?.standDown && 'The departments have been stood down.'}
        </p>
        <p>
          <a href={spillPage(reference)}>
            {readsMilder || isActive
              ? 'Leave it as it is, and go back to the spill'
              : 'Go back to the spill'}
          </a>
        </p>
        {readsMilder && worse && (
          <p>
            Its report <CaseLink reference={worse.reference} kind="spill" /> is classed as{' '}
            {CLASS_NAMES[worse.classification]}. Correct or unlink that one before you lower the
            class.
          </p>
        )}
        {readsMilder && !worse && (
          <>
            <h2>Lower the class</h2>
            {spill.description && (
              <p class="message">{`Its description says: ${clip(spill.description, 600)}`}</p>
            )}
            <p>This changes what the responsible party owes. It does not stop the paging.</p>
            <ActionForm
              action={`${api}/corrections`}
              button={`Class it as ${CLASS_NAMES[readsAs]}`}
              values={{
                fact: 'classification',
                value: readsAs,
                was: stampValue(classification),
                decidedBy: by,
              }}
            >
              <Hidden name="fact" />
              <Hidden name="value" />
              <Input name="decidedBy" label="Who decided?" />
              <Input name="reason" label="Why lower it?" />
            </ActionForm>
          </>
        )}
        {isActive && (
          <>
            <h2>Stand down the departments</h2>
            <p>
              The paging of this report stops, and everyone who was told hears why. You can take it
              back.
              {others.length > 0 && ' Its linked reports are left as they are.'}
            </p>
            <ActionForm action={`${api}/stand-down`} button="Stand down" look="danger">
              <input type="hidden" name="scope" value="report" />
              <input type="hidden" name="seen" value={stampIncident(incident)} />
              <Input name="reason" label="Why stand down?" hint="The departments are told this." />
            </ActionForm>
          </>
        )}
      </div>
    </StaffPage>
  );
}
