import type { Attachment } from '../../attachments/attachment.entity.js';
import { Photos } from '../../attachments/photos.view.js';
import { spellMoment } from '../../calendar/spell.js';
import type { Town } from '../../rulebook/town.js';
import { dialable } from '../../text/phone-number.js';
import { capitalized, clip } from '../../text/plain-text.js';
import { Facts, Tag } from '../../web/display.js';
import { Form, Input } from '../../web/form.js';
import { Page } from '../../web/page.js';
import { acknowledgePath, type Alert } from '../alert.entity.js';
import { Departments } from '../departments.view.js';
import { agencyName } from '../messages/message.js';
import { noticeRows } from '../notice-rows.js';
import { dangersOf, KIND_OF_SPILL, materialOf, placeOf } from '../notice.js';
import type { Progress } from '../progress.js';

interface Props {
  alert: Alert;
  town: Town;
  departments: Progress[];
  attachments: Attachment[];
}

export function AcknowledgePage({ alert, town, departments, attachments }: Props) {
  const { notice, acknowledgedAt, acknowledgedBy } = alert;
  const { timeZone } = town.calendar;
  const agency = agencyName({ town, alert });
  const title = `${capitalized(KIND_OF_SPILL[notice.classification])} ${notice.reference}`;
  const callback = notice.callback && dialable(notice.callback);
  return (
    <Page title={title} town={town.name}>
      <p class="caption">{`${alert.urgent ? 'Urgent alert' : 'Notice'} for the ${agency}`}</p>
      <h1>{title}</h1>
      <p class="lead">{`${clip(materialOf(notice), 120)} at ${clip(placeOf(notice), 200)}`}</p>
      <p class="tags">
        {dangersOf(notice).map((danger) => (
          <Tag tone="bad">{danger}</Tag>
        ))}
      </p>

      {acknowledgedAt ? (
        <div class="panel good" role="status">
          <h2>Acknowledged</h2>
          <p>
            {acknowledgedBy ?? 'Someone'} answered for the {agency} on{' '}
            {spellMoment(acknowledgedAt, timeZone)}.
          </p>
        </div>
      ) : (
        <div class="panel">
          <Form action={acknowledgePath(alert.token)} state={{ values: {}, errors: [] }}>
            <Input name="by" label="Your name (optional)" autocomplete="name" />
            <button class="button wide">Acknowledge for the {agency}</button>
          </Form>
          <p class="hint">This stops your department's calls and messages, and no other's.</p>
        </div>
      )}

      <h2>The report</h2>
      <Facts rows={noticeRows(notice, timeZone)} />
      <Photos attachments={attachments} />
      {callback && (
        <p>
          <a class="button secondary" href={`tel:${callback}`}>
            Call the reporter
          </a>
        </p>
      )}
      <h2>Departments</h2>
      <Departments
        town={town}
        departments={departments}
        stoodDown={!alert.nextStepAt && !acknowledgedAt && !alert.practice}
      />
    </Page>
  );
}
