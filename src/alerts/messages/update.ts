import { clip } from '../../text/plain-text.js';
import { forSpeaking } from '../../text/speech.js';
import { forTexting, TEXT_LENGTH } from '../../text/texting.js';
import { codeOf } from '../alert.entity.js';
import { noticeRows } from '../notice-rows.js';
import { placeOf } from '../notice.js';
import { spoken } from './call.js';
import { factLines, subjectOf } from './email.js';
import type { MessageContext, Wording } from './message.js';
import { fitText, GIST_LENGTH } from './text.js';
import { webhookOf } from './webhook.js';

type UpdateContext = MessageContext & { news: string; standDown?: boolean };

/** More about a spill that the department has been told of. It asks for no answer. */
export const UPDATE: Wording<UpdateContext> = {
  voice: ({ alert: { notice }, town, news, standDown }) => ({
    body: standDown
      ? `About the ${town.name} spill at ${forSpeaking(placeOf(notice), 250)}. ${forSpeaking(news, 300)}.`
      : `An update on a ${town.name} spill that you were told of. ${spoken(notice)}`,
  }),

  sms: ({ alert: { notice }, news, acknowledgeUrl }) => {
    const opening = `UPDATE ${codeOf(notice.reference)}: ${clip(forTexting(news), 70)} //`;
    const frame = { opening, notice, words: null, closing: acknowledgeUrl };
    return { body: fitText(frame, TEXT_LENGTH), gist: fitText(frame, GIST_LENGTH) };
  },

  email: ({ alert: { notice }, town, news, acknowledgeUrl }) => ({
    subject: `Update: ${subjectOf(notice, town)}`,
    body: [
      ...factLines([['New', news]]),
      '',
      `Everything so far, and any photos: ${acknowledgeUrl}`,
      '',
      ...factLines(noticeRows(notice, town.calendar.timeZone)),
    ].join('\n'),
  }),

  webhook: (context) =>
    webhookOf(context.standDown ? 'spill.stand-down' : 'spill.update', context, {
      news: context.news,
    }),
};
