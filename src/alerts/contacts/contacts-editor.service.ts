import { Injectable, type Type } from '@nestjs/common';
import {
  ConflictError,
  DomainError,
  FieldError,
  InvalidInputError,
} from '../../platform/errors/domain-error.js';
import { dialable } from '../../platform/text/phone-number.js';
import { readInput } from '../../platform/web/input.js';
import { Directory } from '../../town/directory/directory.service.js';
import { type RosterFault, Reachability } from '../../town/directory/reachability.service.js';
import type { RosterDraft } from '../../town/directory/roster-draft.js';
import type { Roster } from '../../town/directory/roster.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import { Versioned } from './contacts.dto.js';

export interface Edit {
  town: Town;
  by: string;
  /** What was typed, with the version that its page showed. */
  body: unknown;
}

export type Change<Input> = (roster: Roster, input: Input, town: Town) => void;

const STALE =
  'Someone else changed these contacts while you were editing. This page now shows their ' +
  'change, and the form still holds what you typed. Check both, then send it again.';

/** Changes a town's contacts one piece at a time, under the rules that hold for a file. */
@Injectable()
export class ContactsEditor {
  constructor(
    private readonly directory: Directory,
    private readonly reachability: Reachability,
  ) {}

  /** The version is checked before the rest, so that news of another's change comes first. */
  edit<Input extends Versioned>(
    { town, by, body }: Edit,
    type: Type<Input>,
    change: Change<Input>,
  ) {
    return this.directory.revise(town.id, by, async (draft, manager) => {
      requireVersion(draft, body);
      const input = readInput(type, body ?? {});
      const before = await this.reachability.faultsIn(draft.roster, manager);
      change(draft.roster, input, town);

      // A fault that was there already, after a change of settings, must not block every repair.
      const known = new Set(before.map(describeSubject));
      const [fault] = (await this.reachability.faultsIn(draft.roster, manager)).filter(
        (found) => !known.has(describeSubject(found)) && (draft.live || found.number),
      );
      if (fault) throw toError(fault, input);
    });
  }

  goLive({ town, by, body }: Edit, confirmed = false): Promise<RosterDraft> {
    return this.directory.revise(town.id, by, async (draft, manager) => {
      requireVersion(draft, body);
      const faults = await this.reachability.faultsInGoingLive(draft.roster, manager);
      if (faults.length > 0) {
        const problems = faults.map(({ problem }) => `${problem}.`);
        throw new InvalidInputError(problems.join(' '));
      }
      if (!confirmed) throw new FieldError('confirm', 'Check the box to go live.');
      draft.live = true;
    });
  }
}

function requireVersion({ version }: RosterDraft, body: unknown): void {
  const seen = readInput(Versioned, body ?? {}).version;
  if (seen === undefined) throw new FieldError('version', 'Send the version that you last read.');
  if (seen !== String(version)) throw new ConflictError(STALE);
}

const describeSubject = ({ path, number }: RosterFault) => [...path, number].join(' ');

function toError({ problem, number }: RosterFault, input: object): DomainError {
  const [field] =
    Object.entries(input).find(([, typed]) => number && dialable(String(typed)) === number) ?? [];
  if (field) return new FieldError(field, `${problem}.`);
  const advice = 'Add another way to reach them first.';
  return new InvalidInputError(`After this change, the ${problem}. ${advice}`);
}
