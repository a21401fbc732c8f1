import { spellDate } from '../calendar/spell.js';
import { isRecordDuty } from '../retention/record-papers.js';
import { recordYear } from '../retention/register/record-year.js';
import { ActionForm } from '../web/action-form.js';
import { Input } from '../web/form.js';
import type { Matter } from './matters.js';

/** Shown from the first anniversary of the report until the record's date has passed. */
export function Attesting({ matter, path }: { matter: Matter; path: string }) {
  const { spill, town, duties, standing, now } = matter;
  const duty = duties.find(isRecordDuty);
  const year = recordYear(town.calendar, spill.receivedAt, now);
  if (!duty || duty.dueAt <= now || year.isFirst) return null;
  const { attestedOn } = standing;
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
