/**
 * A link names the urgent revision that its message told of, so that an answer through it covers
 * that and nothing newer.
 */
export function acknowledgePath(token: string, revision = 1): string {
  return revision > 1 ? `/ack/${token}-${revision}` : `/ack/${token}`;
}

export function parseLink(link: string): { token: string; revision: number | undefined } {
  const [, token = link, revision] = /^(\w+)-([1-9]\d{0,8})$/.exec(link) ?? [];
  return { token, revision: revision ? Number(revision) : undefined };
}
