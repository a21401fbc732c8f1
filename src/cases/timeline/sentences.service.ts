import { Injectable } from '@nestjs/common';
import { SentencesSought } from '../../platform/actions/flash-messages.service.js';
import { Database } from '../../platform/database/database.js';
import { OnEvent } from '../../platform/events/events.service.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { loadHistory, parseEntry } from '../../platform/ledger/history.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { Case } from '../case.entity.js';
import { buildTimeline } from './timeline.js';

const LONGEST_QUOTATION = 80;

/** Tells someone what they have just saved in the words that the case's history will use. */
@Injectable()
export class Sentences {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
  ) {}

  @OnEvent(SentencesSought)
  async find({ files, sentences }: SentencesSought): Promise<void> {
    const isSeveral = new Set(files.map(({ id }) => id)).size > 1;
    for (const file of files) {
      const isCase = await this.database.manager.existsBy(Case, { id: file.id });
      const lead = isSeveral && isCase ? `${file.id}: ` : '';
      // A caller asks for it, and the next page may show many cases.
      if (isCase && file.recorded.some(({ seq }) => seq === 1))
        sentences.push(`The new case is ${file.id}.`);
      sentences.push(...(await this.read(file, isCase)).map((sentence) => lead + sentence));
    }
  }

  private async read({ id, town, recorded }: CaseFile, isCase: boolean): Promise<string[]> {
    // A sentence on a case may name something earlier. A town's own chain is long, and none does.
    const entries = isCase
      ? await loadHistory(this.database.manager, id)
      : recorded.map(parseEntry);
    // Accounts belong to no one town, and their sentences need none.
    const rules = this.rulebook.find(town) ?? this.rulebook.towns[0];
    const fresh = new Set(recorded.map(({ seq }) => seq));
    return (rules ? buildTimeline(entries, rules, LONGEST_QUOTATION) : [])
      .filter(({ seq, routine }) => fresh.has(seq) && !routine)
      .sort((a, b) => a.seq - b.seq)
      .map(({ sentence }) => sentence);
  }
}
