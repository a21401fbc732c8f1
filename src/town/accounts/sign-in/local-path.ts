export const HOME = '/staff';

/** Browsers read "//host" and "/\host" as another site, and skip tabs and line breaks. */
export function localPath(next: unknown): string {
  return typeof next === 'string' && /^\/(?![/\\])[!-~]{0,2000}$/.test(next) ? next : HOME;
}
