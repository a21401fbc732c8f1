import type { EntityManager } from 'typeorm';
import { type Duty, isMissedByParty } from '../../cases/duties/duty.entity.js';
import { type Obligor, spellRequired } from '../../cases/duties/third-person.js';
import { addDays } from '../../platform/calendar/dates.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { ConflictError, FieldError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Between, ListOf, Text } from '../../platform/web/fields.js';
import { pastDay } from '../../platform/web/past-day.js';
import { loadOnset, refuseIfTooEarly } from '../../spills/onset.js';
import { Spill } from '../../spills/spill.entity.js';
import { loadReleaseFacts } from '../../spills/summaries/release-facts.js';
import { isPostBox } from '../../town/parties/addresses.js';
import type { Parties } from '../../town/parties/parties.service.js';
import type { Town } from '../../town/rulebook/town.js';
import { unnamedSite, type Violation } from './violation.entity.js';

export class ViolationInput {
  @Text({ description: 'What was done or left undone. The parties read this.' })
  description?: string;
  @Text({ format: 'date' }) happenedOn?: string;
  @Text({ description: 'Where it happened: the address and parcel. Never a mailing address.' })
  property?: string;
  @ListOf({ description: 'Parties in the directory.' }) violatorIds!: string[];
  @Text({ description: "The property's owner." }) ownerId?: string;
  @Between(0, 1e9) version?: number;
}

export class OpeningInput extends ViolationInput {
  @Text({ description: 'Needed where there is no `spill`.' }) town?: string;
  @Text({ description: 'A spill whose responsible party staff have confirmed.' }) spill?: string;
  @Text({
    description: "The key of that spill's missed duty. A notice of violation is then drafted.",
  })
  duty?: string;
}

/** What the case that a violation arises from already knows of it. */
export type Grounds = Partial<
  Pick<Violation, 'arisesFrom' | 'missedDuty' | 'practice' | 'isDayAssumed'> & ViolationInput
>;

type Stated = { [Field in keyof ViolationInput]: ViolationInput[Field] | null | undefined };

/** Only a party whom staff have named can be proceeded against. */
export async function groundsInSpill(
  manager: EntityManager,
  spill: Spill,
  town: Town,
  input: OpeningInput,
): Promise<Grounds> {
  if (!spill.partyId)
    throw new ConflictError(
      "Name or confirm the responsible party first. A reporter's claim supports no enforcement.",
    );
  const { place } = await loadReleaseFacts(manager, spill, town);
  return {
    arisesFrom: spill.reference,
    practice: spill.practice,
    violatorIds: [spill.partyId],
    property: place ?? unnamedSite(spill.reference),
    description: spill.partyBrief ?? undefined,
    happenedOn: town.calendar.dateOf(spill.occurredAt ?? spill.receivedAt),
    isDayAssumed: !spill.occurredAt && input.happenedOn === undefined && input.duty === undefined,
  };
}

/** The grounds in a deadline that was missed, on a spill or on a permit. */
export function groundsInDuty(
  { duties, town, now }: { duties: Duty[]; town: Town; now: Date },
  key: string | undefined,
  party: Obligor,
): Grounds {
  if (key === undefined) return {};
  const duty = duties.find((each) => each.key === key && isMissedByParty(each, now));
  if (!duty) throw new FieldError('duty', 'That is not a deadline which they missed.');
  const { rule, dueDate } = duty;
  const { who, what } = spellRequired(duty, town, [party]);
  const description = `Under ${rule.cite}, ${who} was required to ${what}. That duty was not met by ${spellDate(dueDate)}, when it was due.`;
  const day = town.calendar.dateOf(now);
  return { missedDuty: key, description, happenedOn: dueDate < day ? addDays(dueDate, 1) : day };
}

export async function readDetails(
  parties: Parties,
  file: CaseFile,
  town: Town,
  input: Stated,
  known: Pick<Grounds, 'arisesFrom' | 'happenedOn' | 'isDayAssumed' | 'property'>,
) {
  const { description, property } = input;
  const pick = async (field: string, id: string) =>
    (await parties.picked(field, id, town.id, file.manager)).id;
  const violators = new Set<string>();
  for (const id of input.violatorIds ?? []) violators.add(await pick('violatorIds', id));
  const violatorIds = [...violators];
  if (!description) throw new FieldError('description', 'Say what the violation is.');
  if (!property) throw new FieldError('property', 'Say which property.');
  if (property !== known.property && isPostBox(property))
    throw new FieldError('property', 'That is a mailing address. Say where it happened.');
  if (violatorIds.length === 0) throw new FieldError('violatorIds', 'Choose who committed it.');
  const ownerId = input.ownerId ? await pick('ownerId', input.ownerId) : null;
  const happenedOn = pastDay(
    'happenedOn',
    input.happenedOn ?? undefined,
    town.calendar.dateOf(file.now),
  );
  if (known.arisesFrom && happenedOn !== known.happenedOn)
    await refuseIfBeforeSpill(file, town, known.arisesFrom, happenedOn);
  const isDayAssumed = known.isDayAssumed === true && happenedOn === known.happenedOn;
  return { description, property, violatorIds, ownerId, happenedOn, isDayAssumed };
}

/** Work may well come before its permit, so only a spill sets a limit. */
async function refuseIfBeforeSpill({ manager }: CaseFile, town: Town, id: string, day: string) {
  if (!(await manager.existsBy(Spill, { reference: id }))) return;
  const onset = await loadOnset({ manager, id });
  refuseIfTooEarly('happenedOn', town.calendar.startOf(day), onset, town.calendar);
}
