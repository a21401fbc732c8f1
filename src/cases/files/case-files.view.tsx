import { CASEWORKERS } from '../../platform/auth/staff.js';
import { spellMoment } from '../../platform/calendar/spell.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Files } from '../../platform/web/forms/form.js';
import type { Town } from '../../town/rulebook/town.js';
import { StrikeOut } from '../strikes/strike.view.js';
import type { StoredFile } from './case-files.service.js';

/** A case's page of files. `api` is the case's address in the API. */
export function filesPart(
  label: string,
  files: StoredFile[],
  api: string,
  { calendar: { timeZone } }: Town,
) {
  const content = (
    <>
      <h2>{label}</h2>
      <p class="hint">
        {files.length === 0 ? 'None is stored yet. ' : ''}Files that are stored here go into the
        case’s full evidence packet.
      </p>
      <ul class="rows">
        {files.map(({ id, name, addedAt, strike }) => (
          <li>
            <a href={`${api}/files/${id}`}>{strike ? <s>{name}</s> : name}</a>
            <p>Added on {spellMoment(addedAt, timeZone)}</p>
            <StrikeOut path={`${api}/files/${id}`} {...{ name, strike, timeZone }} />
          </li>
        ))}
      </ul>
      <div class="narrow">
        <ActionForm roles={CASEWORKERS} action={`${api}/files`} button="Upload" files>
          <Files
            name="files"
            label="Add PDFs or photos"
            hint="Up to 25 MB each."
            accept="image/*,.heic,.pdf"
            multiple
          />
        </ActionForm>
      </div>
    </>
  );
  return { label, content };
}
