// Decorators for the fields of a form or JSON body. Each one documents its field, says how a typed
// value is read, and checks the result. Null and blank mean "not given".
import { applyDecorators, type Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import {
  IsBoolean,
  IsIn,
  IsInstance,
  IsInt,
  IsOptional,
  IsString,
  Max,
  ValidateBy,
  ValidateNested,
} from 'class-validator';
import { MESSAGES } from '../errors/messages.js';
import { toSquareFeet } from '../text/area.js';
import { translate, type Wording } from '../text/language.js';
import { spellCents, toCents } from '../text/money.js';
import type { Parser } from '../text/parser.js';
import { plainText } from '../text/plain-text.js';

type Reader = (value: unknown) => unknown;
type Docs = ApiPropertyOptions;
const READERS = Symbol('readers');
const bodies = new WeakMap<object, object>();

/** Reads only the declared fields, so nothing else in a body costs any time or can do any harm. */
export function toInstance<T extends object>(type: Type<T>, plain: object): T {
  const instance = new type();
  const readers = Reflect.getMetadata(READERS, instance) as Record<string, Reader>;
  for (const [name, read] of Object.entries(readers)) {
    Reflect.set(instance, name, read(Reflect.get(plain, name)));
  }
  bodies.set(instance, plain);
  return instance;
}

/** Tells a field that was sent blank from one that was left out, which only an edit needs to know. */
export function wasSent(input: object, name: string): boolean {
  return Reflect.get(bodies.get(input) ?? input, name) !== undefined;
}

function field(docs: Docs, read: Reader, ...checks: PropertyDecorator[]): PropertyDecorator {
  const remember: PropertyDecorator = (target, name) => {
    const inherited = Reflect.getMetadata(READERS, target) as object | undefined;
    Reflect.defineMetadata(READERS, { ...inherited, [name]: read }, target);
  };
  const presence = docs.required ? [] : [IsOptional()];
  const documented = ApiProperty({ required: false, ...docs } as Docs);
  return applyDecorators(documented, remember, ...presence, ...checks);
}

function typed(read: (text: string) => unknown): Reader {
  return (value) => {
    if (value === null || typeof value === 'object' || value === undefined)
      return value ?? undefined;
    const text = plainText((value as string | number | boolean).toString());
    return text === '' ? undefined : read(text);
  };
}

export function Text(docs: Docs = {}) {
  return field({ type: String, ...docs }, typed(String), IsString({ message: 'Must be text.' }));
}

/** class-validator's own message is one string, so ours travels in the context. */
const saying = (message: Wording) => ({ message: translate(message, 'en'), context: { message } });

export function RequiredText(message: Wording, docs: Docs = {}) {
  const required = { type: String, required: true, ...docs } as Docs;
  return field(required, typed(String), IsString(saying(message)));
}

export function YesOrNo(docs: Docs = {}) {
  const read = (text: string) => {
    if (/^(y|yes|true|on|1)$/i.test(text)) return true;
    if (/^(n|no|false|0)$/i.test(text)) return false;
    return /^(unknown|not sure)$/i.test(text) ? undefined : text;
  };
  const check = IsBoolean({
    message: ({ value }) =>
      value === undefined
        ? 'Choose yes or no.'
        : 'Must be true or false, or left out if not known.',
  });
  return field({ type: Boolean, ...docs }, typed(read), check);
}

/** A page can only leave the choice unmade. A program that sends something else needs the list. */
function notOneOf(values: readonly string[], given: unknown): string {
  return given === undefined ? 'Choose one.' : `Must be one of: ${values.join(', ')}.`;
}

export function OneOf(values: readonly string[], docs: Docs = {}) {
  return field(
    { type: String, enum: [...values], ...docs },
    typed((text) => values.find((value) => value.toLowerCase() === text.toLowerCase()) ?? text),
    IsIn(values, { message: ({ value }) => notOneOf(values, value) }),
  );
}

function numberIn(text: string): number | string {
  const isGrouped = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  const number = Number(isGrouped ? text.replaceAll(',', '') : text);
  return Number.isNaN(number) ? text : number;
}

function inRange(minimum: number, maximum: number, message: Wording) {
  const validate = (value: unknown) =>
    typeof value === 'number' && value >= minimum && value <= maximum;
  return ValidateBy({ name: 'inRange', validator: { validate } }, saying(message));
}

export function Between(minimum: number, maximum: number, docs: Docs = {}) {
  const check = inRange(minimum, maximum, MESSAGES.numberOutOfRange(minimum, maximum));
  return field({ type: Number, minimum, maximum, ...docs }, typed(numberIn), check);
}

/** Typed in square feet or acres, and held in square feet. */
export function Area(minimum: number, maximum: number, docs: Docs = {}) {
  const description = 'Square feet, or text like "1.5 acres".';
  return field(
    { type: Number, minimum, maximum, description, ...docs },
    typed((text) => toSquareFeet(text) ?? numberIn(text)),
    inRange(minimum, maximum, 'Enter an area, like 12,000 sq ft or 1.5 acres.'),
  );
}

export function Whole(maximum: number, docs: Docs = {}) {
  const message = `Must be a whole number from 0 to ${maximum}.`;
  return applyDecorators(Between(0, maximum, docs), IsInt({ message }));
}

export function RequiredOneOf(values: readonly string[], docs: Docs = {}) {
  return OneOf(values, { required: true, ...docs } as Docs);
}

export function ListOf(docs: Docs = {}) {
  const read: Reader = (value) => [value ?? []].flat().map(typed(String)).filter(Boolean);
  return field(
    { type: [String], ...docs },
    read,
    IsString({ each: true, message: 'Must be text.' }),
  );
}

/** Far beyond any cleanup, fee or surety that a town's stormwater program meets. */
const MOST_CENTS = 25_000_000_00;

/** Typed in dollars, and held in cents. */
export function Dollars(docs: Docs = {}) {
  return field(
    { type: String, example: '1,250.00', ...docs },
    typed((text) => toCents(text) ?? text),
    IsInt({ message: 'Enter dollars and cents, like 1,250.00.' }),
    Max(MOST_CENTS, { message: `Is more than ${spellCents(MOST_CENTS)}. Check the amount.` }),
  );
}

class Unparsed {
  constructor(readonly problem: string) {}
}

/** A value that files have too, so its rule is a parser. `subject` begins the message. */
export function Parsed(subject: string, parse: Parser<unknown>, docs: Docs = {}) {
  const read: Reader = (value) => {
    const text = typed(String)(value) ?? (docs.required ? '' : undefined);
    if (text === undefined) return undefined;
    const result = typeof text === 'string' ? parse(text) : { problem: 'must be text' };
    return 'value' in result ? result.value : new Unparsed(result.problem);
  };
  const check = ValidateBy(
    { name: 'parsed', validator: { validate: (value) => !(value instanceof Unparsed) } },
    { message: ({ value }) => `${subject} ${(value as Unparsed).problem}.` },
  );
  return field({ type: String, ...docs }, read, check);
}

export function Group(type: Type<object>) {
  const read: Reader = (value) =>
    isRecord(value) ? toInstance(type, value) : typed(String)(value);
  return field(
    { type },
    read,
    IsInstance(type, { message: 'Must be an object.' }),
    ValidateNested(),
  );
}

export function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
