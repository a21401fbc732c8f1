import { randomUUID } from 'node:crypto';
import { type EntityManager, In, MoreThan } from 'typeorm';
import { DAY, later } from '../../platform/clock/clock.js';
import { ConflictError, FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { RequiredText, Text, YesOrNo } from '../../platform/web/fields.js';
import { Advisory, listInEffect } from '../../spills/overflows/advisory.entity.js';
import type { SpillCase } from '../../spills/spill-cases.service.js';
import { draftAdvisory, draftEnding, hasStaleSpanish } from './advisory-drafts.js';
import { requireOverflow } from './overflow-record.js';
import { AdvisoryPosted, AdvisoryStruck } from './overflow.events.js';

export class AdvisoryInput {
  @RequiredText('Name the water or the place.') place!: string;
  @RequiredText('Say what the public should know.') text!: string;
  @Text({ description: 'The same in Spanish.' }) spanish?: string;
  @YesOrNo({ description: 'The Spanish is still right, though only the English changed.' })
  sameSpanish?: boolean;
  @YesOrNo({ description: 'It tells the public that the advisory is over.' }) ends?: boolean;
}

const CLOSED = 'The case is closed. Reopen it first.';

export async function postAdvisory(work: SpillCase, input: AdvisoryInput) {
  const { file, spill, by } = work;
  const { place, text, spanish, ends = false } = input;
  const overflow = await requireOverflow(work);
  const inEffect = listInEffect(overflow.postings).map((it) => it.reference);
  if (ends && inEffect.length === 0) throw new ConflictError('No advisory is in effect.');
  if (!ends && spill.closedAt) throw new ConflictError(CLOSED);
  const drafts = [draftAdvisory, draftEnding].map((draft) => draft(overflow, work.town));
  const earlier = [...overflow.postings, ...drafts];
  if (!input.sameSpanish && hasStaleSpanish(input, earlier))
    throw new FieldError(
      'spanish',
      'The English changed and this did not. Change it, empty it, or confirm that it is still right.',
    );
  const kind = ends ? 'ended' : inEffect.length > 0 ? 'updated' : 'published';
  // A posting follows the one that it replaces, which may be a linked report's. An ending ends them all.
  const references = ends ? inEffect : [inEffect.at(-1) ?? file.id];
  const ids = [];
  for (const reference of references) {
    const id = randomUUID();
    await file.manager.insert(Advisory, {
      ...{ id, reference, ends, place, text, spanish },
      town: file.town,
      practice: spill.practice,
      postedAt: file.now,
    });
    for (const it of new Set([file, (await work.alongside(reference)).file]))
      it.record(AdvisoryPosted, { id, kind }, { location: place, text, spanish, by });
    ids.push(id);
  }
  return { id: ids.at(-1) };
}

/** The public has seen it, so the feed says that it was withdrawn. To restore it, post it again. */
export async function withdrawPosting(work: SpillCase, id: string, reason: string) {
  const { file, spill, by } = work;
  const { postings } = await requireOverflow(work);
  const posting = postings.find((it) => it.id === id);
  if (!posting) throw new NotFoundError('This spill has no such posting.');
  if (posting.struckAt) throw new ConflictError('It is already withdrawn.');
  if (spill.closedAt && listInEffect(postings.filter((it) => it !== posting)).length > 0)
    throw new ConflictError(`That would put the advisory back in effect. ${CLOSED}`);
  await file.manager.update(Advisory, id, { struckAt: file.now });
  for (const it of new Set([file, (await work.alongside(posting.reference)).file]))
    it.record(AdvisoryStruck, { id }, { reason, by });
}

/** How long an advisory that has ended, or was withdrawn, is still shown. */
const SHOWN_AFTERWARD = 30 * DAY;

const IN_EFFECT = `
  SELECT reference FROM (
    SELECT DISTINCT ON (reference) reference, ends FROM advisories
    WHERE struck_at IS NULL ORDER BY reference, seq DESC
  ) latest WHERE NOT ends`;

/** Every posting of the advisories that are in effect or lately over, the newest first. */
export async function listPostings(
  manager: EntityManager,
  scope: { towns: string[]; practice: boolean; now: Date },
): Promise<Advisory[]> {
  const own = { town: In(scope.towns), practice: scope.practice };
  const since = MoreThan(later(scope.now, -SHOWN_AFTERWARD));
  const inEffect = await manager.query<{ reference: string }[]>(IN_EFFECT);
  return manager.find(Advisory, {
    where: [
      { ...own, reference: In(inEffect.map(({ reference }) => reference)) },
      { ...own, postedAt: since },
      { ...own, struckAt: since },
    ],
    order: { seq: 'DESC' },
    withDeleted: true,
  });
}
