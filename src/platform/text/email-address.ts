// Letters of any script are allowed, since nodemailer sends to them: by SMTPUTF8 before the "@",
// and as punycode after it. A host needs no dot, because a town's own relay may take `ops@mail`.
const WORD = /[\w.!#$%&'*+/=?^`{|}~-]|[^\p{ASCII}\p{C}\p{Z}]/u.source;
const QUOTED = /"(?:[^"\\<>\p{C}]|\\["\\])+"/u.source;
const LABEL = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}-]{0,61}[\p{L}\p{M}\p{N}])?/u.source;
const ADDRESS = new RegExp(`^(?:(?:${WORD})+|${QUOTED})@${LABEL}(?:\\.${LABEL})*$`, 'u');

/** One mailbox, with no name or list around it. The rule for requests, files and sending alike. */
export function isEmailAddress(text: string): boolean {
  return text.length <= 254 && ADDRESS.test(text);
}

/** For someone outside the town's own network, a host with no dot is a slip, as in `jane@gmail`. */
export function isOutsideAddress(text: string): boolean {
  return isEmailAddress(text) && /\.[^@]+$/.test(text);
}
