import type { Message } from '../../outbox/delivery.entity.js';
import { nearbyInBrief } from '../../places/nearby.js';
import { spellPhone } from '../../text/phone-number.js';
import { digitByDigit, forSpeaking } from '../../text/speech.js';
import { amountOf, dangersOf, KIND_OF_SPILL, materialOf, type Notice, placeOf } from '../notice.js';
import { agencyName, type MessageContext } from './message.js';

export function alertCall(context: MessageContext): Message {
  const { alert, town } = context;
  const kind = alert.urgent ? 'Urgent spill alert' : 'Spill notice';
  return {
    opening: `${kind} for the ${town.name} ${agencyName(context)}.`,
    body: spoken(alert.notice),
  };
}

export function spoken(notice: Notice): string {
  const amount = amountOf(notice);
  const callback = digitByDigit(spellPhone(notice.callback ?? '').slice(0, 40));
  const sentences = [
    `Reported ${KIND_OF_SPILL[notice.classification]}: ${forSpeaking(materialOf(notice), 200)}`,
    amount && `Amount: ${forSpeaking(amount, 80)}`,
    `Place: ${forSpeaking(placeOf(notice), 250)}`,
    ...dangersOf(notice),
    ...nearbyInBrief(notice.nearby).map((it) =>
      forSpeaking(it.replace(/(\d) ft /, '$1 feet '), 120),
    ),
    notice.material && notice.description && `They said: ${forSpeaking(notice.description, 200)}`,
    callback && `Call back on ${callback}`,
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}
