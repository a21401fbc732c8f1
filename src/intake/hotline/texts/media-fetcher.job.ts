import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { LessThanOrEqual } from 'typeorm';
import { Attachments } from '../../../platform/attachments/attachments.service.js';
import { FileSpace } from '../../../platform/attachments/file-space.service.js';
import { LARGEST_FILE, ReadFile, readFile } from '../../../platform/attachments/read-file.js';
import { Clock, later, MINUTE, SECOND } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { BackgroundJob } from '../../../platform/jobs/background-job.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { AttachmentLost } from '../hotline.events.js';
import { PendingMedia } from './pending-media.entity.js';
import { positionInCard } from './position.js';
import { TextAdditions } from './text-additions.service.js';

const MOST_ATTEMPTS = 10;
/** A location's card is a few lines long. */
const CARD_BYTES_READ = 16_384;
const TWILIO = 'https://api.twilio.com';

/** A download that trying again would not mend. */
class Unfetchable extends Error {}

/** Fetches texted photos and shared locations after their alerts are out. */
@Injectable()
export class MediaFetcher extends BackgroundJob {
  readonly intervalMs = 1000;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly attachments: Attachments,
    private readonly space: FileSpace,
    private readonly additions: TextAdditions,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    super();
  }

  async queue(file: CaseFile, reportId: string | null, urls: string[]): Promise<void> {
    const media = { reference: file.id, reportId, attempts: 0, dueAt: file.now };
    for (const url of urls)
      await file.manager.insert(PendingMedia, { ...media, id: randomUUID(), url });
  }

  protected async work(): Promise<void> {
    const dueAt = LessThanOrEqual(this.clock.now());
    await this.each(await this.database.manager.findBy(PendingMedia, { dueAt }), (media) =>
      this.fetch(media),
    );
  }

  private async fetch({ id, reference, reportId, url, attempts }: PendingMedia): Promise<void> {
    // Booking the next attempt first is also the lease that keeps other instances off it.
    const next = { attempts: attempts + 1, dueAt: later(this.clock.now(), 2 ** attempts * MINUTE) };
    const { affected } = await this.database.manager.update(PendingMedia, { id, attempts }, next);
    if (!affected) return;

    const bytes = await this.download(url).catch((error: unknown) => error as Error);
    if (bytes instanceof Error && !(bytes instanceof Unfetchable) && next.attempts < MOST_ATTEMPTS)
      return;
    const read = bytes instanceof Error ? bytes : await this.read(bytes);
    const position =
      bytes instanceof Error ? null : positionInCard(bytes.toString('utf8', 0, CARD_BYTES_READ));
    await this.ledger.transaction(async (transaction) => {
      const file = await transaction.lock(reference);
      if (!(await file.manager.delete(PendingMedia, id)).affected) return;
      if (position && reportId) {
        const shared = { body: '', words: null, position };
        await this.additions.add(transaction, { reference, reportId }, shared);
      } else if (read instanceof Error) file.record(AttachmentLost, {}, { why: read.message, url });
      else await this.attachments.add(file, read, reportId);
    });
  }

  private async read(bytes: Buffer): Promise<ReadFile | Error> {
    const reservation = await this.space.open('public');
    const fits = reservation.take(bytes.length);
    reservation.release();
    return fits ? readFile('Sent by text', bytes) : new Error('Storage space was short');
  }

  /** Credentials go to the configured server alone, and `fetch` drops them on a redirect away. */
  private async download(address: string): Promise<Buffer> {
    const { apiUrl = TWILIO, accountSid = '', authToken = '' } = this.settings.twilio ?? {};
    const { origin } = new URL(apiUrl);
    const url = URL.parse(address);
    if (!url || ![origin, TWILIO].includes(url.origin))
      throw new Unfetchable('It is not at Twilio');

    const response = await fetch(origin + url.pathname + url.search, {
      headers: { Authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
      signal: AbortSignal.timeout(20 * SECOND),
    });
    if (!response.ok || !response.body) throw new Error(`Twilio answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > LARGEST_FILE) throw new Unfetchable('It is too large');
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
}
