import { dialable } from '../../../platform/text/phone-number.js';
import { NewReport } from '../../../spills/reports/reports.service.js';
import type { Line } from '../lines.service.js';
import { detectLanguage } from './detect-language.js';
import { linksApart, withoutLinksOrCoordinates } from './position.js';
import { firstPlace } from './thread-place.js';

export interface Text {
  sid: string;
  sender: string;
  /** Null where the number that was texted belongs to no one town. */
  line: Line | null;
  body: string;
  media: string[];
  /** Its only file is a vCard, which is how a phone shares a location or a contact. */
  isCard?: boolean;
  /** Where the sender is known to mean, though the words do not say. */
  place?: string | null;
}

/** What stands for a text in a report. */
export function describeText({ body, media, isCard }: Text): string {
  if (body) return body;
  if (isCard) return '(shared location or contact)';
  return media.length > 0 ? '(photo)' : '(blank)';
}

/** The report that a sender's first text makes. */
export function readFirst(text: Text) {
  const first = firstPlace(text.body);
  const { location, placeIsGuess } = text.place
    ? { location: text.place, placeIsGuess: false }
    : first;
  const words = withoutLinksOrCoordinates(text.body);
  const said = {
    channel: 'sms',
    role: 'witness',
    description: linksApart(describeText(text)),
    location,
    ...first.position,
    language: detectLanguage(words),
    reporterPhone: dialable(text.sender),
    // Nobody has looked at the photo or the link yet.
    incomplete: !words,
  } satisfies NewReport;
  return { said, placeIsGuess };
}
