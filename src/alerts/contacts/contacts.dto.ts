// These are all read as text and checked with the contacts file's schemas, after the version. If a
// slip were refused first, the form would come back with the newer version and no word of it.
import { FORMATS } from '../../platform/outbox/delivery.entity.js';
import { Text, YesOrNo } from '../../platform/web/fields.js';
import { DRILL_DAYS } from '../../town/directory/contacts-file.js';
import { HOURS } from '../../town/directory/roster.entity.js';

export class Versioned {
  @Text({ description: 'Needed: the version last read. A stale one gets 409.' }) version?: string;
}

export class GoingLive extends Versioned {
  @YesOrNo({ description: 'Must be true.' }) confirm?: boolean;
}

export class LinesInput extends Versioned {
  @Text() hotline?: string;
  @Text() staffedLine?: string;
  @YesOrNo() recordCalls?: boolean;
  @Text({ enum: ['week', 'month'], description: 'Left out for no drills.' }) every?: string;
  @Text({ enum: DRILL_DAYS }) day?: string;
  @Text({ example: '10:00 AM' }) at?: string;
}

export class NewStep extends Versioned {
  @Text({ example: 'fire' }) agency?: string;
  @Text({ example: '5m' }) wait?: string;
}

export class StepChange extends Versioned {
  @Text({ example: '5m' }) wait?: string;
  @Text({ description: 'Its place on the call list, from 1.' }) position?: string;
}

export class ContactInput extends Versioned {
  @Text({ description: 'The id of a step, or "operator".' }) step?: string;
  @Text() name?: string;
  @Text() voice?: string;
  @Text() sms?: string;
  @Text() email?: string;
  @Text() webhook?: string;
  @Text() secret?: string;
  @Text({ enum: [...FORMATS] }) format?: string;
  @Text({ enum: [...HOURS] }) hours?: string;
}

export class DatesInput extends Versioned {
  @Text({ enum: ['off', 'covering'] }) kind?: string;
  @Text({ example: '2026-12-24' }) from?: string;
  @Text({ example: '4:00 PM' }) fromTime?: string;
  @Text({ description: 'With no time, the whole of this day is included.' }) to?: string;
  @Text() toTime?: string;
}
