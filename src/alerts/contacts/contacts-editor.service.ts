import { Injectable } from '@nestjs/common';
import {
  ConflictError,
  DomainError,
  FieldError,
  InvalidInputError,
} from '../../platform/errors/domain-error.js';
import { dialable } from '../../platform/text/phone-number.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { Edition } from '../../town/directory/edition.js';
import { type Fault, Reachability } from '../../town/directory/reachability.service.js';
import type { Roster } from '../../town/directory/roster.entity.js';

export interface Edit {
  town: string;
  by: string;
  /** What was typed, with the version that its page showed. */
  input: { version?: string };
}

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

  edit({ town, by, input }: Edit, change: (roster: Roster) => void): Promise<Edition> {
    return this.directory.revise(town, by, async (edition, manager) => {
      requireVersion(edition, input.version);
      const before = await this.reachability.faultsIn(edition.roster, manager);
      change(edition.roster);

      // A fault that was there already, after a change of settings, must not block every repair.
      const known = new Set(before.map(describeSubject));
      const [fault] = (await this.reachability.faultsIn(edition.roster, manager)).filter(
        (found) => !known.has(describeSubject(found)) && (edition.live || found.number),
      );
      if (fault) throw toError(fault, input);
    });
  }

  goLive({ town, by, input }: Edit, confirmed = false): Promise<Edition> {
    return this.directory.revise(town, by, async (edition, manager) => {
      requireVersion(edition, input.version);
      const faults = await this.reachability.faultsIn(edition.roster, manager);
      if (faults.length > 0) {
        const problems = faults.map(({ problem }) => `${problem}.`);
        throw new InvalidInputError(problems.join(' '));
      }
      if (!confirmed) throw new FieldError('confirm', 'Check the box to go live.');
      edition.live = true;
    });
  }
}

function requireVersion({ version }: Edition, seen: string | undefined): void {
  if (seen === undefined) throw new FieldError('version', 'Send the version that you last read.');
  if (seen !== String(version)) throw new ConflictError(STALE);
}

const describeSubject = ({ path, number }: Fault) => [...path, number].join(' ');

function toError({ problem, number }: Fault, input: object): DomainError {
  const [field] =
    Object.entries(input).find(([, typed]) => number && dialable(String(typed)) === number) ?? [];
  if (field) return new FieldError(field, `${problem}.`);
  const advice = 'Add another way to reach them first.';
  return new InvalidInputError(`After this change, the ${problem}. ${advice}`);
}
