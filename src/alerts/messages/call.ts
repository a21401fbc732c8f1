import type { Message } from '../../outbox/delivery.entity.js';
import { spellPhone } from '../../text/phone-number.js';
import { digitByDigit, forSpeaking } from '../../text/speech.js';
import { amountOf, dangersOf, KIND_OF_SPILL, materialOf, placeOf } from '../notice.js';
import type { MessageContext } from './message.js';

export function alertCall({ alert, town }: MessageContext): Message {
  const { notice } = alert;
  const agency = town.agencies[alert.agency]?.name ?? alert.agency;
  const amount = amountOf(notice);
  const callback = digitByDigit(spellPhone(notice.callback ?? '').slice(0, 40));
  const sentences = [
    `${alert.urgent ? 'Urgent spill alert' : 'Spill notice'} for the ${town.name} ${agency}`,
    `Reported ${KIND_OF_SPILL[notice.classification]}: ${forSpeaking(materialOf(notice), 200)}`,
    amount && `Amount: ${forSpeaking(amount, 80)}`,
    `Place: ${forSpeaking(placeOf(notice), 250)}`,
    ...dangersOf(notice),
    notice.material && notice.description && `They said: ${forSpeaking(notice.description, 200)}`,
    callback && `Call back on ${callback}`,
    'Press 1 to acknowledge',
  ];
  return { body: `${sentences.filter(Boolean).join('. ')}.` };
}
