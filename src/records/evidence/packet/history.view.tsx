import type { ComponentChildren } from 'preact';
import { type Case, caseApi } from '../../../cases/case.entity.js';
import type { TimelineItem } from '../../../cases/timeline/timeline.js';
import { Timeline } from '../../../cases/timeline/timeline.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';

type Subject = Pick<Case, 'id' | 'kind'>;

export const reviewPath = (id: string) => `/staff/records/${id}/public`;
export const evidencePath = ({ id, kind }: Subject) => `${caseApi(id, kind)}/evidence`;

/** A case's page of its packets and its timeline, with any `links` of its kind between them. */
export function historyPart(subject: Subject, timeline: TimelineItem[], links?: ComponentChildren) {
  const content = (
    <>
      <PacketLinks {...subject} />
      {links}
      <Timeline items={timeline} />
    </>
  );
  return { label: 'History and evidence', content };
}

function PacketLinks(subject: Subject) {
  return (
    <>
      <h2>Evidence</h2>
      <ul class="rows narrow">
        <OnlyFor roles={CASEWORKERS}>
          <li>
            <a href={evidencePath(subject)}>Download the full packet (ZIP)</a>
            <p>
              It is for the town’s counsel or a court. An e-mail or PDF that quotes a private link
              is given as text, without the link.
            </p>
          </li>
          <li>
            <a href={reviewPath(subject.id)}>Answer a public-records request</a>
            <p>Preview the public packet, and choose what it releases.</p>
          </li>
        </OnlyFor>
        <li>
          <a href={`${evidencePath(subject)}?redacted=true`}>
            Download the public-records packet (ZIP)
          </a>
          <p>It holds the facts and the outcome, and withholds private people’s details.</p>
        </li>
      </ul>
    </>
  );
}
