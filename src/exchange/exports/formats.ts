import { stringify } from 'csv-stringify/sync';
import { guardFormula } from '../../platform/spreadsheets/formulas.js';
import { withoutPrivateLinks } from '../../platform/text/private-links.js';

export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  json: 'application/json; charset=utf-8',
  geojson: 'application/geo+json',
};
export type Format = keyof typeof MEDIA_TYPES;

type Row = Record<string, unknown>;

/** Anything that can be exported. */
export interface List<Item extends object = object> {
  name: string;
  pages: AsyncIterable<Item[]>;
  /** The CSV's headings, each a key of an item or of its `flat` form. */
  columns: string[];
  flat?(item: Item): object;
}

/** Nothing is given until the first page is read, so a list that cannot start prints nothing. */
export async function* written(list: List, format: Format): AsyncGenerator<string> {
  const { opening, between, closing, write } = createWriter(list, format);
  let started = false;
  for await (const page of list.pages) {
    if (page.length === 0) continue;
    const rows = page.map((item) => withoutPrivateLinks(write(item)));
    yield (started ? between : opening) + rows.join(between);
    started = true;
  }
  yield started ? closing : opening + closing;
}

function createWriter(list: List, format: Format) {
  if (format === 'json') {
    return {
      opening: '[\n',
      between: ',\n',
      closing: '\n]\n',
      write: (item: object) => JSON.stringify(item),
    };
  }
  if (format === 'geojson') {
    const opening = '{"type":"FeatureCollection","features":[\n';
    return { opening, between: ',\n', closing: '\n]}\n', write: toFeature };
  }
  const write = (item: object) => {
    const row = (list.flat?.(item) ?? item) as Row;
    return csvLine(list.columns.map((column) => toCell(row[column])));
  };
  // Without the byte-order mark, Excel reads the file in the computer's own code page.
  return { opening: `\uFEFF${csvLine(list.columns)}`, between: '', closing: '', write };
}

function toFeature(item: object): string {
  const { geometry: given, ...properties } = item as Row;
  const { longitude, latitude } = properties;
  const point =
    typeof latitude === 'number' ? { type: 'Point', coordinates: [longitude, latitude] } : null;
  return JSON.stringify({ type: 'Feature', geometry: given ?? point, properties });
}

/** Where the list separator is a semicolon or a tab, an unquoted one would start a new cell. */
const csvLine = (cells: string[]) =>
  stringify([cells], { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });

export function toCell(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return value.toISOString();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return guardFormula(typeof value === 'string' ? value : JSON.stringify(value));
}
