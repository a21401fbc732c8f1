// OASIS Common Alerting Protocol 1.2. Its schema fixes the order of the elements.
import { clip, oneLine } from '../../platform/text/plain-text.js';
import { type Elements, toXml } from '../../platform/text/xml.js';
import { DOWNSTREAM } from '../../town/directory/roster-draft.js';
import { KIND_OF_SPILL, spellPlace } from '../content/alert-content.js';
import { type Bulletin, factLines, type Headline } from './bulletin.js';

const NAMESPACE = 'urn:oasis:names:tc:emergency:cap:1.2';

/** How a message names itself, and how later ones refer to it. */
export function capReference(town: string, identifier: string, sent: Date): string {
  // § 3.3.2: no "Z" and no fraction, and UTC is written "-00:00".
  return `spillway.${town},${identifier},${sent.toISOString().slice(0, 19)}-00:00`;
}

/** `earlier` holds the references of the messages that this one updates or cancels. */
export function capMessage(bulletin: Bulletin, reference: string, earlier: string[]): string {
  const { kind, drill, alert, townName } = bulletin;
  const [sender, identifier, sent] = reference.split(',');
  const elements = {
    identifier,
    sender,
    sent,
    status: drill ? 'Exercise' : 'Actual',
    msgType: kind === 'stand-down' ? 'Cancel' : earlier.length > 0 ? 'Update' : 'Alert',
    scope: 'Restricted',
    restriction:
      alert?.agency === DOWNSTREAM
        ? `For those whom ${townName} lists as downstream.`
        : `For ${townName} staff only. It may name the reporter.`,
    note: drill ? 'This is only a test. There is no spill.' : undefined,
    references: earlier.join(' ') || undefined,
    incidents: alert?.content.reference,
    info: buildInfo(bulletin),
  };
  return toXml('alert', elements, NAMESPACE);
}

function buildInfo(bulletin: Bulletin): Elements {
  const { kind, drill, urgent, title, townName, rows, alert, action } = bulletin;
  const content = drill ? undefined : alert?.content;
  const isOver = kind === 'stand-down';
  return {
    language: 'en-US',
    category: content ? listCategories(content) : 'Other',
    event: content ? KIND_OF_SPILL[content.classification] : title,
    urgency: isOver ? 'Past' : urgent ? 'Immediate' : 'Expected',
    severity: content ? rateSeverity(content) : 'Unknown',
    // A spill is somebody's report until a crew has seen it.
    certainty: content ? 'Likely' : 'Observed',
    senderName: `${townName} Spillway`,
    headline: clip(title, 160),
    description: factLines(rows).join('\n'),
    instruction: action && `${action.label}: ${action.url}`,
    web: action?.url,
    parameter: alert && { valueName: 'agency', value: alert.agency },
    area: content && buildArea(content),
  };
}

function listCategories({ classification }: Headline): string[] {
  if (classification === 'hazardous') return ['Env', 'CBRNE'];
  return classification === 'sewage' ? ['Env', 'Health'] : ['Env'];
}

function rateSeverity({ classification, injuries }: Headline): string {
  if (injuries || classification === 'hazardous') return 'Severe';
  if (classification === 'unknown') return 'Unknown';
  return classification === 'nonhazardous' ? 'Minor' : 'Moderate';
}

function buildArea(content: Headline): Elements {
  const { latitude, longitude } = content;
  const hasPoint = latitude !== null && longitude !== null;
  return {
    areaDesc: oneLine(spellPlace(content)),
    circle: hasPoint ? `${latitude.toFixed(5)},${longitude.toFixed(5)} 0` : undefined,
  };
}
