import { CaseLink } from '../../../cases/case-link.view.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Choices, Hidden, Input, type Option } from '../../../platform/web/forms/form.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import type { CaseRecord } from '../packet/case-records.service.js';
import { evidencePath } from '../packet/history.view.js';
import type { Passage } from './passages.js';
import { Redaction } from './redaction.js';

const GROUPS: [kinds: Passage['kind'][], label: string, hint: string][] = [
  [
    ['fact'],
    'The facts',
    'These are released unless you uncheck them. They can be in a witness’s own words, so uncheck any that names a person or points to a home.',
  ],
  [
    ['words'],
    'What people said or wrote',
    'Read each one before you check its box. Known names, phone numbers and e-mail addresses stay withheld inside it, but it may point to someone in other ways.',
  ],
  [['signer'], 'Who acted or signed', 'These are staff, responders and the party’s own people.'],
  [['name', 'contact'], 'Private people’s details', 'A witness’s name should rarely be released.'],
];

export function ReviewPage({ whole: { subject, town }, passages, review }: CaseRecord) {
  const api = `/api/v1/cases/${subject.id}/public-record`;
  const released = passages.filter(({ isReleased }) => isReleased);
  const values = {
    release: released.map(({ key }) => key),
    shown: passages.map(({ key }) => key).join(' '),
    grounds: review.grounds,
  };
  const redaction = new Redaction(passages);
  const toOption = ({ key, text, source, isReleased }: Passage): Option => {
    const shown = isReleased ? redaction.show(text) : text;
    const note = shown === text ? '' : ` The packet shows: “${shown}”`;
    return [key, `${source}: “${text}”${note}`];
  };
  return (
    <StaffPage title={`Public record of ${subject.id}`}>
      <div class="narrow">
        <p class="caption">
          {town.name} {subject.noun} <CaseLink reference={subject.id} kind={subject.kind} />
        </p>
        <h1>Answer a public-records request</h1>
        <p>
          The packet now releases {released.length} of {passages.length} passages, and lists the
          rest as withheld. It holds no attachments or letters.
        </p>
        <p class="buttons">
          <a class="button secondary" href={`${api}/preview`}>
            Preview it (PDF)
          </a>
          <a class="button secondary" href={`${evidencePath(subject)}?redacted=true`}>
            Download the packet (ZIP)
          </a>
        </p>
        <h2>Choose what is released</h2>
        <p class="hint">The preview and the packet follow your choices once you have saved them.</p>
        <ActionForm action={api} values={values} button="Save these choices">
          <Hidden name="shown" />
          {GROUPS.map(([kinds, label, hint]) => {
            const options = passages.filter(({ kind }) => kinds.includes(kind)).map(toOption);
            const field = { name: 'release', id: kinds[0], label, hint, options };
            return options.length > 0 && <Choices {...field} layout="list" several />;
          })}
          <Input
            name="grounds"
            label="The law under which the rest is withheld"
            hint="The packet prints this with its list of what was withheld."
          />
        </ActionForm>
      </div>
    </StaffPage>
  );
}
