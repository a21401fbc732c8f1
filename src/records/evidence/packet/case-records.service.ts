import { Injectable } from '@nestjs/common';
import { type Case, CASE_KINDS } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { loadDuties } from '../../../cases/duties/duty.entity.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { loadEntries } from '../../../platform/ledger/history.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { PublicRecordReviewed } from '../evidence.events.js';
import { loadMentioned } from '../public/mentioned.js';
import { type Decisions, listPassages, type Passage } from '../public/passages.js';
import { Redaction } from '../public/redaction.js';
import { type ChainCopy, copyChain, withoutPersonalParts } from './chain-copy.js';
import type { Contents } from './contents.js';

type Review = Decisions & { grounds?: string };

export interface CaseRecord {
  whole: Contents;
  passages: Passage[];
  review: Review;
}

@Injectable()
export class CaseRecords {
  constructor(
    private readonly database: Database,
    private readonly cases: Cases,
    private readonly rulebook: Rulebook,
    private readonly clock: Clock,
  ) {}

  async read(found: Case): Promise<CaseRecord> {
    const documents = await this.cases.typeFor(found).documents(found);
    const { linked = [], letters, summary, parties } = documents;
    await this.cases.refresh(found.id, ...linked);
    const now = this.clock.now();
    const [chains, duties] = [[] as ChainCopy[], []] as [ChainCopy[], Contents['duties']];
    for (const id of [found.id, ...linked]) {
      chains.push(copyChain(id, await loadEntries(this.database.manager, id)));
      duties.push(...(await loadDuties(this.database.manager, id)));
    }
    const subject = { ...found, noun: CASE_KINDS[found.kind].noun, letters, summary };
    const review = findReview(chains[0]);
    const entries = chains.flatMap((chain) => chain.entries);
    const mentioned = await loadMentioned(this.database.manager, found, parties, entries);
    return {
      whole: { subject, town: this.rulebook.get(found.town), now, chains, duties },
      passages: listPassages(documents, mentioned, chains, review),
      review,
    };
  }
}

function findReview(chain: ChainCopy | undefined): Review {
  const latest = chain?.entries.findLast(({ type }) => type === PublicRecordReviewed.type);
  const { release = [], withhold = [] } = (latest?.personal ?? {}) as Partial<Decisions>;
  return { release, withhold, grounds: latest?.data.grounds as string | undefined };
}

/** Redaction is done here and nowhere else: nothing that is made from the result can see past it. */
export function toPublic({ whole, passages, review }: CaseRecord): Contents {
  const redaction = new Redaction(passages);
  const { letters = [], summary, ...subject } = whole.subject;
  return {
    ...whole,
    subject: { ...subject, summary: summary.map((line) => redaction.line(line)) },
    chains: whole.chains.map((chain) => ({
      ...withoutPersonalParts(chain),
      entries: chain.entries.map((entry) => redaction.entry(entry)),
    })),
    withheld: {
      passages: redaction.withheld.map(({ kind, source }) => ({ kind, source })),
      letters: letters.map(({ name }) => name),
      grounds: review.grounds,
    },
  };
}
