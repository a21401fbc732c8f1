import { isUUID } from 'class-validator';
import type { Request } from 'express';
import { readUploads } from '../../platform/attachments/read-uploads.js';
import { FieldError } from '../../platform/errors/domain-error.js';
import { translate } from '../../platform/text/language.js';
import { Between, ListOf, OneOf, Parsed, Text, YesOrNo } from '../../platform/web/fields.js';
import {
  type Measure,
  MEASURE_IDS,
  MEASURES,
  type Reading,
  readingIn,
} from '../../spills/entries/readings.js';
import { type Observed, SIGHTS } from '../../spills/entries/sample.js';

function Result(measure: Measure) {
  const { name, unit } = MEASURES[measure];
  const description = `${unit}: a number, or text such as "<0.1", ">6" or "ND".`;
  return Parsed(name, readingIn(unit), { description });
}

export class ResultsInput {
  @Result('ammonia') ammonia?: Reading;
  @Result('surfactants') surfactants?: Reading;
  @Result('chlorine') chlorine?: Reading;
  @Result('conductivity') conductivity?: Reading;
  @Result('salinity') salinity?: Reading;
  @Result('temperature') temperature?: Reading;
  @Result('eColi') eColi?: Reading;
  @Result('enterococcus') enterococcus?: Reading;
  @YesOrNo({ description: "Bacteria are above the water's criterion." }) bacteriaHigh?: boolean;
}

const TEN_YEARS = 10 * 366 * 86_400;

/** What the field form sends, wherever it is filled in. */
export class FieldInput extends ResultsInput {
  @Parsed(
    'The id',
    (id) => (isUUID(id, 'loose') ? { value: id.toLowerCase() } : { problem: 'must be a UUID' }),
    { description: 'A UUID made by the sender. However late a repeat comes, it is kept once.' },
  )
  id?: string;
  @Text({ format: 'date-time', description: 'When, if not now.' }) at?: string;
  @Between(0, TEN_YEARS, {
    description: 'In place of `at`, for a device whose clock may be wrong.',
  })
  secondsAgo?: number;
  @ListOf({ description: 'For the field form: the accounts under which it was filled in.' })
  authors?: string[];
  @Between(-90, 90) latitude?: number;
  @Between(-180, 180) longitude?: number;
  @YesOrNo() flowing?: boolean;
  @YesOrNo() wetWeather?: boolean;
  @Between(0, 100, { description: 'Rain before it, over the hours that define dry weather.' })
  rainInches?: number;
  @OneOf(SIGHTS.odor) odor?: string;
  @OneOf(SIGHTS.color) color?: string;
  @OneOf(SIGHTS.turbidity) turbidity?: string;
  @OneOf(SIGHTS.floatables) floatables?: string;
  @OneOf(SIGHTS.condition) condition?: string;
  @YesOrNo() sewageSeen?: boolean;
}

const RESULTS = [...MEASURE_IDS, 'bacteriaHigh'];
const OBSERVED = [
  ...RESULTS,
  ...Object.keys(SIGHTS),
  ...['flowing', 'wetWeather', 'rainInches', 'sewageSeen'],
];

const pick = (source: object, names: string[]): Observed =>
  Object.fromEntries(
    Object.entries(source).filter(([name, value]) => names.includes(name) && value !== undefined),
  );

export const pickObserved = (source: Observed) => pick(source, OBSERVED);

/** Those that are new, or differ from what the sample has. A blank field changes nothing. */
export function pickNewResults(input: ResultsInput, sample: Observed): Observed {
  const given = Object.entries(pick(input, RESULTS));
  if (given.length === 0) throw new FieldError('eColi', 'Enter at least one result.');
  return Object.fromEntries(given.filter(([name, value]) => Reflect.get(sample, name) !== value));
}

export function pickPosition({ latitude, longitude }: FieldInput) {
  if ((latitude === undefined) !== (longitude === undefined)) {
    throw new FieldError('latitude', 'Give both the latitude and the longitude, or neither.');
  }
  return { latitude: latitude ?? null, longitude: longitude ?? null };
}

export const whenKept = ({ secondsAgo = 0 }: FieldInput, now: Date) =>
  new Date(now.getTime() - Math.round(secondsAgo) * 1000);

/** A photo that cannot be taken never costs the record that it came with. */
export async function readPhotos(request: Request) {
  const { read, refused } = await readUploads(request, 'photos');
  return { photos: read, photosRefused: refused.map(({ message }) => translate(message, 'en')) };
}
