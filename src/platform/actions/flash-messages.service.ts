import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { z } from 'zod';
import { Cookies } from '../auth/cookies.service.js';
import { Events } from '../events/events.service.js';
import type { CaseFile } from '../ledger/case-file.js';
import { parsedAs } from '../ledger/chain-check.js';
import type { Changes } from '../ledger/changes.js';
import { parseEntry } from '../ledger/history.js';
import { clip } from '../text/plain-text.js';
import type { FlashMessage } from '../web/request-context.js';

/** Asks for the timeline's sentences of what these files have just recorded. */
export class SentencesSought {
  readonly sentences: string[] = [];
  constructor(readonly files: CaseFile[]) {}
}

const flashSchema = z.object({ isChanged: z.boolean(), sentences: z.array(z.string()) });

// A cookie holds 4,096 bytes, and a character can take four of them once it is encoded.
const MOST_SENTENCES = 3;
const LONGEST_SENTENCE = 220;

/** Carries what a form changed across its redirect, to be said once on the next page. */
@Injectable()
export class FlashMessages {
  constructor(
    private readonly cookies: Cookies,
    private readonly events: Events,
  ) {}

  async describe(changes: Changes, by: string | undefined): Promise<FlashMessage> {
    const sought = new SentencesSought(findOwn(changes, by));
    const { sentences } = changes.sentences.length ? changes : await this.events.publish(sought);
    const all = [...new Set(sentences)].map((it) => clip(it, LONGEST_SENTENCE));
    const shown = all.slice(0, MOST_SENTENCES - 1);
    const more = `The history has ${all.length - shown.length} more entries.`;
    const isChanged = !changes.isEmpty;
    return { isChanged, sentences: all.length <= MOST_SENTENCES ? all : [...shown, more] };
  }

  leave(request: Request, flash: FlashMessage): void {
    const value = Buffer.from(JSON.stringify(flash)).toString('base64url');
    this.cookies.write(request, 'saved', value);
  }

  /** It is gone once read, so that neither a reload nor Back says it again. */
  take(request: Request): FlashMessage | undefined {
    const value = this.cookies.read(request, 'saved');
    if (value === undefined) return undefined;
    this.cookies.clear(request, 'saved');
    return parsedAs(flashSchema, Buffer.from(value, 'base64url').toString());
  }
}

/**
 * Background work that a request wakes runs in its context, and may record on anyone's case. The
 * request's own cases are those that it changed first, and those on which its sender is named.
 */
function findOwn({ transactions }: Changes, by: string | undefined): CaseFile[] {
  const files = transactions.flat();
  const isSigned = ({ recorded }: CaseFile) =>
    by !== undefined && recorded.some((entry) => parseEntry(entry).personal?.by === by);
  const own = new Set([...(transactions[0] ?? []), ...files.filter(isSigned)].map(({ id }) => id));
  return files.filter(({ id }) => own.has(id));
}
