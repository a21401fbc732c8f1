import { Column, Entity, PrimaryColumn } from 'typeorm';
import { later, MINUTE } from '../../clock/clock.js';
import type { CaseFile } from '../../ledger/case-file.js';
import type { Language } from '../../text/language.js';

/** From the first text, not the last, so that no run of texts keeps an old report open for ever. */
const THREAD_LASTS = 30 * MINUTE;

/** The report that a sender's next texts add to. */
@Entity('text_threads')
export class TextThread {
  @PrimaryColumn('text') sender!: string;
  @PrimaryColumn('text') town!: string;
  @Column('uuid') reportId!: string;
  @Column('text') reference!: string;
  @Column('text') language!: Language;
  @Column('timestamptz') closesAt!: Date;
}

export async function openThread(
  file: CaseFile,
  sender: string,
  { id: reportId }: { id: string },
  language: Language,
): Promise<void> {
  const closesAt = later(file.now, THREAD_LASTS);
  const thread = { sender, town: file.town, reportId, reference: file.id, language, closesAt };
  await file.manager.upsert(TextThread, thread, ['sender', 'town']);
}
