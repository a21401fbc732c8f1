/** A word, a number or a pause, as written (`text`) and as looked up (`key`). */
export interface Word {
  text: string;
  key: string;
}

const URL = /(?:https?:\/\/|www\.)\S+|(?<![\w.-])[\w.-]{1,99}\.(?:com|org|gov|net)\b(?:\/\S*)?/;
const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{2,63}/;
const LINK = new RegExp(`${EMAIL.source}|${URL.source}`, 'giu');
/** Without its apostrophe, "I'll" would be "ill". */
const WILL = /(?<=\p{L})['’`´]ll\b/giu;
const WORD = /(?:[\p{L}\p{N}\p{M}]|(?<=\p{L})['’`´](?=\p{L})){1,200}/u;
const WARNING_PICTURE = /[☠☢☣⚠⛽🛢🔥🤢🤮💀💥🧪]/u;
const PAUSE = /[,?;!()\n—–]|[.:](?!\d)|\s-|-\s/u;
const PIECE = new RegExp(`(${WORD.source}|${WARNING_PICTURE.source}|[&+])|${PAUSE.source}`, 'gu');

/** Lower case, without accents or apostrophes. */
export function fold(text: string): string {
  if (/^\w*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/['’`´]/g, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase();
}

/** Every pause but a comma and a question mark has the key of a full stop. */
export function splitWords(text: string): Word[] {
  const prose = text.replace(LINK, ' ').replace(WILL, ' will');
  return Array.from(prose.matchAll(PIECE), ([piece, word]) => {
    if (word === undefined) return { text: piece, key: ',?'.includes(piece) ? piece : '.' };
    return { text: word, key: '&+'.includes(word) ? 'and' : fold(word) };
  });
}
