/** The pages that open to whoever has their link. Each is followed by an `unguessable` token. */
const PAGES = ['yours', 'firm', 'permit', 'ack', 'receipt', 'held', 'photos', 'sign-in/link'];

/** A link may be broken anywhere, by the end of a line and a reply's ">", as it is or in JSON. */
const BREAK = String.raw`(?:[\s>]|\\[nr]){0,8}`;
/** Mail filters put a link inside one of their own, with its slashes escaped. */
const SLASH = '(?:/|%(?:25)*2F|_)';
const HEX = String.raw`[\da-f]`;

const paths = PAGES.map((page) => Array.from(`/${page}/`).join(BREAK).replaceAll('/', SLASH));
const TOKEN = new RegExp(`(${paths.join('|')})(?:${BREAK}${HEX}){32}`, 'gi');
/** These two filters hide where a link leads, so any of theirs may be a private one. */
const HIDDEN = /(\.mimecast(?:protect)?\.com\/s\/|\.protection\.sophos\.com\/?\?)[\w%=&;.-]+/gi;

/** For words that leave the town, or that every role can read. */
export function withoutPrivateLinks(text: string): string {
  return text.replace(TOKEN, '$1[left out]').replace(HIDDEN, '$1[left out]');
}

export const quotesPrivateLink = (text: string) => withoutPrivateLinks(text) !== text;

/** The same, for every text in plain data. */
export function withoutPrivateLinksIn<Data>(data: Data): Data;
export function withoutPrivateLinksIn(data: unknown): unknown {
  if (typeof data === 'string') return withoutPrivateLinks(data);
  if (Array.isArray(data)) return data.map((part: unknown) => withoutPrivateLinksIn(part));
  if (typeof data !== 'object' || !data || data instanceof Date || ArrayBuffer.isView(data))
    return data;
  return Object.fromEntries(
    Object.entries(data).map(([name, part]) => [name, withoutPrivateLinksIn(part)]),
  );
}
