import { applyDecorators, HttpStatus, type PipeTransform, type Type } from '@nestjs/common';
import type { ArgumentMetadata } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional, type ApiPropertyOptions } from '@nestjs/swagger';
import { plainToInstance, Transform, Type as Nested } from 'class-transformer';
import {
  IsBoolean,
  IsIn,
  IsObject,
  IsOptional,
  IsString,
  ValidateBy,
  ValidateNested,
  validateSync,
  type ValidationError,
} from 'class-validator';
import { plainText } from '../text/plain-text.js';
import { type FieldError, Refusal } from './refusal.js';

const DEEPEST_NESTING = 10;
const YES_OR_NO = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
  ['unknown', undefined],
]);

/** Forms and JSON both arrive here. Null and blank mean "not given". */
function tidy(read: (text: string) => unknown): PropertyDecorator {
  return Transform(({ value }: { value: unknown }) => {
    if (typeof value !== 'string' && typeof value !== 'number') return value ?? undefined;
    const text = plainText(String(value));
    return text === '' ? undefined : read(text);
  });
}

function optional(docs: ApiPropertyOptions, ...decorators: PropertyDecorator[]) {
  return applyDecorators(ApiPropertyOptional(docs), IsOptional(), ...decorators);
}

export function Text(docs: ApiPropertyOptions = {}) {
  return optional({ type: String, ...docs }, tidy(String), IsString({ message: 'Must be text.' }));
}

export function RequiredText(message: string, docs: ApiPropertyOptions = {}) {
  return applyDecorators(
    ApiProperty({ type: String, ...docs }),
    tidy(String),
    IsString({ message }),
  );
}

export function YesOrNo(docs: ApiPropertyOptions = {}) {
  const read = (text: string) => {
    const answer = text.toLowerCase();
    return YES_OR_NO.has(answer) ? YES_OR_NO.get(answer) : text;
  };
  const check = IsBoolean({ message: 'Must be true or false, or left out if not known.' });
  return optional({ type: Boolean, ...docs }, tidy(read), check);
}

export function OneOf(values: readonly string[], docs: ApiPropertyOptions = {}) {
  return optional(
    { enum: [...values], ...docs },
    tidy((text) => text.toLowerCase()),
    IsIn(values, { message: `Must be one of: ${values.join(', ')}.` }),
  );
}

export function Between(minimum: number, maximum: number, docs: ApiPropertyOptions = {}) {
  const validate = (value: unknown) =>
    typeof value === 'number' && value >= minimum && value <= maximum;
  return optional(
    { type: Number, minimum, maximum, ...docs },
    tidy(Number),
    ValidateBy(
      { name: 'between', validator: { validate } },
      { message: `Must be a number from ${minimum} to ${maximum}.` },
    ),
  );
}

export function Group(type: Type) {
  return optional(
    { type },
    Nested(() => type),
    IsObject({ message: 'Must be an object.' }),
    ValidateNested({ message: 'Must be an object.' }),
  );
}

/** Reads a body into its class, dropping unknown fields, or refuses it and names each bad field. */
export function readInput<T extends object>(type: Type<T>, body: unknown = {}): T {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw Refusal.ofField('body', 'Must be a JSON object.');
  }
  if (isDeeperThan(DEEPEST_NESTING, body)) {
    const message = `Must not be nested more than ${DEEPEST_NESTING} deep.`;
    throw Refusal.ofField('body', message, HttpStatus.BAD_REQUEST);
  }
  const input = plainToInstance(type, body);
  const errors = validateSync(input, { whitelist: true, stopAtFirstError: true });
  if (errors.length > 0) throw Refusal.ofFields(errors.flatMap((error) => fieldErrors(error)));
  return input;
}

export class InputPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (type === 'param') return plainText(String(value));
    const isClass = metatype && metatype !== Object && metatype !== String;
    return isClass && type !== 'custom' ? readInput(metatype as Type<object>, value) : value;
  }
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}

function fieldErrors(error: ValidationError, prefix = ''): FieldError[] {
  const field = prefix + error.property;
  const [message] = Object.values(error.constraints ?? {});
  if (message) return [{ field, message }];
  return (error.children ?? []).flatMap((child) => fieldErrors(child, `${field}.`));
}
