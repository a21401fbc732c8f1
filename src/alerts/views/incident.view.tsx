import { spellTime } from '../../platform/calendar/spell.js';
import { Tag } from '../../platform/web/display.js';
import type { Town } from '../../town/rulebook/town.js';
import { type AlertContent, describeDangers, listDangers } from '../content/alert-content.js';
import type { Alert } from '../alert.entity.js';
import { type Acknowledgement, RESPONSE_NAMES } from '../answers/acknowledgement.entity.js';
import { substanceInBrief } from '../messages/substance.js';

export function Dangers({ content, quiet = false }: { content: AlertContent; quiet?: boolean }) {
  const dangers = listDangers(content);
  const source = describeDangers(content)[dangers.length];
  return (
    <>
      {dangers.map((danger) => (
        <Tag tone={quiet ? 'quiet' : 'bad'}>{danger}</Tag>
      ))}
      {source && <span class="hint">({source.toLowerCase()})</span>}
      {content.guide && (
        <Tag tone={quiet || content.classification === 'oil' ? 'quiet' : 'bad'}>
          {substanceInBrief(content.guide)}
        </Tag>
      )}
    </>
  );
}

interface Props {
  responses: Acknowledgement[];
  alerts: Alert[];
  town: Town;
}

/** What responders have said, latest first. */
export function Responses({ responses, alerts, town }: Props) {
  if (responses.length === 0) return null;
  return (
    <ul class="rows notes">
      {responses.toReversed().map(({ alertId, givenAt, givenBy, response, note }) => {
        const agency = alerts.find(({ id }) => id === alertId)?.agency ?? '';
        const who = [town.agencies[agency]?.short ?? agency, givenBy].filter(Boolean).join(', ');
        return (
          <li>
            <span>
              <strong>{`${spellTime(givenAt, town.calendar.timeZone)} ${who}:`}</strong>{' '}
              {[response && `${RESPONSE_NAMES[response]}.`, note].filter(Boolean).join(' ')}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
