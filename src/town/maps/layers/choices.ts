import { FieldError } from '../../../platform/errors/domain-error.js';
import type { FeatureDetails, SiteUse } from '../../places/map-feature.js';
import { type Field, FIELD_NAMES } from './kinds.js';

export type PipeSystem = NonNullable<FeatureDetails['system']>;
export const PIPE_SYSTEMS: PipeSystem[] = ['storm', 'combined', 'sanitary'];

/** What the importer says about a file, over what Spillway would make of it. */
export interface Choices {
  /** Which one, of a file that holds several. */
  layer?: string;
  /** Such as "EPSG:2249". */
  projection?: string;
  /** A heading, a column's number from 1, or "none". */
  columns?: Partial<Record<Field, string>>;
  /** Whether each status code, in capitals, means in service. */
  statuses?: Record<string, boolean>;
  /** For the sites, or the pipes, whose own columns do not say. */
  use?: SiteUse;
  system?: PipeSystem;
  /** The file is of the kind given, however it looks. */
  insist?: boolean;
  /** The layer keeps the features that it has. */
  add?: boolean;
}

/** The same, as the command's options and the API's fields have them. */
export interface TypedChoices extends Omit<Choices, 'columns' | 'statuses'> {
  map?: string[];
  status?: string[];
}

export function readChoices(typed: TypedChoices): Choices {
  const { layer, projection, map = [], status = [], use, system, insist, add } = typed;
  return {
    ...{ layer, use, system, insist, add },
    projection: projection && readProjection(projection),
    columns: Object.fromEntries(map.map(readColumn)),
    statuses: Object.fromEntries(status.map(readStatus)),
  };
}

/** Only a code is taken, since GDAL would open a file's path or a web address. */
function readProjection(typed: string): string {
  const [, authority, code] = /^(EPSG|ESRI|WKID)?[: ]*(\d{4,6})$/i.exec(typed) ?? [];
  if (!code) throw new FieldError('projection', 'Give an EPSG code, such as 2249.');
  return nameProjection(Number(code), authority);
}

/** Esri numbers its own projections from 100,000, and uses EPSG's numbers for the rest. */
export function nameProjection(code: number, authority = ''): string {
  return `${code >= 100_000 || /esri/i.test(authority) ? 'ESRI' : 'EPSG'}:${code}`;
}

function readColumn(typed: string): [Field, string] {
  const [, name, heading] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const field = FIELD_NAMES.find((field) => field.toLowerCase() === name?.toLowerCase());
  if (field && heading) return [field, heading];
  throw new FieldError('map', `Write FIELD=HEADING. The fields: ${FIELD_NAMES.join(', ')}.`);
}

function readStatus(typed: string): [string, boolean] {
  const [, code, meaning] = /^(.+)=(active|inactive)$/i.exec(typed) ?? [];
  if (code) return [code.toUpperCase(), meaning?.toLowerCase() === 'active'];
  throw new FieldError('status', 'Write CODE=active or CODE=inactive.');
}
