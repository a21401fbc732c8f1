import { Paper } from '../platform/documents/paper.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import { LedgerTransaction } from '../platform/ledger/ledger.service.js';
import type { Language } from '../platform/text/language.js';
import type { Party } from '../town/parties/party.entity.js';
import { Town } from '../town/rulebook/town.js';
import { type Case, CaseKind } from './case.entity.js';
import type { Duty } from './duties/duty.entity.js';
import { FactSet } from './duties/fact-set.js';
import type { Obligor } from './duties/third-person.js';
import type { SummaryLine } from './summary.js';

/** A case, locked, in someone's hands. `Loaded` is what its kind reads of it. */
export type LockedCase<Loaded> = Loaded & {
  transaction: LedgerTransaction;
  file: CaseFile;
  town: Town;
  by: string;
  /** The same case, with what has just been written. */
  reload: () => Promise<LockedCase<Loaded>>;
  /** Takes up another case of the same kind and town, in the same transaction. */
  alongside: (reference: string) => Promise<LockedCase<Loaded>>;
};

export interface CaseDocuments {
  summary: SummaryLine[];
  /** Those whose people its words may name. */
  parties: Party[];
  /** Other cases whose ledgers and attachments belong with it. */
  linked?: string[];
  /** What the town has issued in it. */
  letters?: { name: string; paper: Paper }[];
}

/** What one kind of case supplies. `Cases` finds every provider that extends this. */
export abstract class CaseType<Loaded extends object = object> {
  abstract readonly kind: CaseKind;
  /** Its duties are worked out after a change commits, so that no fault in them can undo it. */
  readonly defersDuties: boolean = false;

  abstract load(file: CaseFile): Promise<Loaded>;
  abstract facts(file: CaseFile): Promise<FactSet[]>;
  /** Whom to remind of its duties, if anyone. */
  abstract addressee(file: CaseFile): Promise<ObligorContact | null>;
  /** Who owes each of these duties, of many cases, in a few queries for them all. It takes no lock. */
  abstract obligors(duties: Duty[]): Promise<Map<Duty, Obligor[]>>;
  abstract documents(found: Case): Promise<CaseDocuments>;

  /** The cases whose duties turn on this one's facts, itself among them. For `defersDuties`. */
  sharingFacts({ id }: CaseFile): Promise<string[]> {
    return Promise.resolve([id]);
  }
}

/** Whoever owes a case's duties. */
export interface ObligorContact {
  name: string;
  email: string | null;
  phone: string | null;
  language: Language;
  /** Their private page, unless staff have revoked it. */
  link: string | null;
  /** False where the addresses are only what a reporter typed. */
  confirmed: boolean;
}
