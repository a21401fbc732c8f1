import { spellDate } from '../../platform/calendar/spell.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input } from '../../platform/web/forms/form.js';
import { isRecordDuty } from '../../records/retention/record-papers.service.js';
import { recordYear } from '../../records/retention/register/record-year.js';
import type { PartyView } from './party-views.service.js';

/** Shown from the first anniversary of the report until the record's date has passed. */
export function Attesting({ view, path }: { view: PartyView; path: string }) {
  const { spill, town, duties, status, now } = view;
  const duty = duties.find(isRecordDuty);
  const year = recordYear(town.calendar, spill.receivedAt, now);
  if (!duty || duty.dueAt <= now || year.isFirst) return null;
  const { attestedOn } = status;
  return (
    <>
      <h2 id="attest">Do you still keep the record?</h2>
      {attestedOn && <p>Last attested on {spellDate(attestedOn)}.</p>}
      {(attestedOn ?? '') < year.startsOn && (
        <ActionForm action={`${path}/attestations`} button="Sign and attest">
          <p>
            I attest that the written record of spill {spill.reference} is kept on site, and will be
            until {spellDate(duty.dueDate)}.
          </p>
          <Input
            name="signedBy"
            label="Attest with your full name"
            hint="If the record is lost, print it again below before you sign."
            autocomplete="name"
          />
        </ActionForm>
      )}
      <h2>Your duties</h2>
    </>
  );
}
