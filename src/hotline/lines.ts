import { Injectable } from '@nestjs/common';
import { Directory } from '../directory/directory.js';
import type { Roster } from '../directory/roster.entity.js';
import { Rulebook } from '../rulebook/rulebook.js';
import type { Town } from '../rulebook/town.js';
import { dialable } from '../text/phone-number.js';

export interface Line {
  town: Town;
  /** Null in practice mode. */
  roster: Roster | null;
}

/** What Twilio sends for a withheld number: ANONYMOUS, UNAVAILABLE and so on, spelled on a keypad. */
const WITHHELD = /^\+?1?(266696687|86282452253|7378742833|2562533|8656696)$/;

export function callerOf(from = ''): string | null {
  return WITHHELD.test(from) ? null : dialable(from);
}

@Injectable()
export class Lines {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
  ) {}

  /** The number called picks the town. Where only one town could be meant, any number does. */
  async called(to = ''): Promise<Line | null> {
    const rosters = await this.directory.rosters();
    const [practiceTown] = this.rulebook.towns;
    if (rosters.length === 0 && practiceTown) return { town: practiceTown, roster: null };
    const roster =
      rosters.length === 1 ? rosters[0] : rosters.find(({ hotline }) => hotline === dialable(to));
    return roster ? { town: this.rulebook.get(roster.town), roster } : null;
  }

  async of(town: string): Promise<Line> {
    return { town: this.rulebook.get(town), roster: await this.directory.rosterOf(town) };
  }
}
