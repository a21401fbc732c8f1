import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { type AlertContent, spellMaterial } from '../../alerts/content/alert-content.js';
import { Incidents } from '../../alerts/incidents.service.js';
import { type Change, revise } from '../../alerts/rules/changes.js';
import { followLinkedReports } from '../../alerts/rules/linked-reports.js';
import { reopen } from '../../alerts/rules/stand-down.js';
import { type Classification, isWorse } from '../../materials/classification.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import type { LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import type { Surroundings } from '../../town/drains/wording.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { cannotWait } from '../../town/rulebook/urgency.js';
import { KnownSites } from '../../town/sites/known-sites.job.js';
import { findGroup, worstOf } from '../linking/group.js';
import { describeMove } from '../placing/describe-move.js';
import { findFirstReport } from '../reports/report.entity.js';
import { type Classed, Spill } from '../spill.entity.js';
import { CLASS_NAMES, ClassFollowed, SpillReopened } from '../spill.events.js';
import { buildAlertContent } from './build-alert-content.js';

/** Brings a spill's incident up to date, whether a reporter added to it or staff changed it. */
@Injectable()
export class Revisions {
  constructor(
    private readonly maps: TownMaps,
    private readonly incidents: Incidents,
    private readonly sites: KnownSites,
    private readonly rulebook: Rulebook,
  ) {}

  /** `spill` is as it now stands. */
  async revise(transaction: LedgerTransaction, spill: Spill, change: Omit<Change, 'content'>) {
    const { manager, lock } = transaction;
    const { reference } = spill;
    const first = await findFirstReport(manager, reference);
    const file = await lock(reference);
    let pagedAs: Classification | undefined;
    const isGrave = await this.incidents.change(file, (state) => {
      const before = state.incident.content;
      pagedAs = before.classification;
      const sites = this.sites.at(spill, first.reporterPhone);
      const content = buildAlertContent(spill, first, this.lookAround(spill, before), sites);
      const move = describeMove(before, content);
      // A text keeps only the start of its news, and gives the new place anyway.
      const news = change.news && move ? `${move} ${change.news}` : change.news;
      return revise(state, { ...change, content, news });
    });
    if (isGrave) await this.reactivate(transaction, spill, 'Grave news came in.');
    if (spill.linkedTo && pagedAs !== spill.classification)
      await this.followClass(transaction, spill.linkedTo);
  }

  /** Gives a main spill the worst class among its reports. Returns whether that lowered it. */
  async followClass(transaction: LedgerTransaction, reference: string): Promise<boolean> {
    const file = await transaction.lock(reference);
    const main = await file.manager.findOneByOrFail(Spill, { reference });
    const linked = await file.manager.find(Spill, {
      where: { linkedTo: reference },
      order: { reference: 'ASC' },
    });
    const own = main.ownClass ?? {
      classification: main.classification,
      decidingWords: main.decidingWords,
    };
    const worst = worstOf<Classed>(own, ...linked);
    const { classification, decidingWords } = worst;
    const source = linked.find((it) => it === worst);
    const ownClass = source ? own : null;
    const urgent = cannotWait(this.rulebook.get(main.town), { ...main, classification });
    const isChanged = classification !== main.classification;
    const followed = { ownClass, ...(isChanged && { classification, decidingWords, urgent }) };
    await file.manager.update(Spill, reference, followed);
    if (!isChanged) return false;

    file.record(ClassFollowed, { classification, from: source?.reference ?? null });
    const why = source
      ? `Its other report, ${source.reference}, tells of ${clip(oneLine(spellMaterial(source)), 100)}`
      : 'That is the class of this report alone';
    const news = `Now classed as ${CLASS_NAMES[classification]}. ${why}.`;
    const classFrom =
      source && (await this.incidents.read([source.reference], file.manager)).get(source.reference);
    await this.revise(transaction, { ...main, ...followed }, { from: 'staff', news, classFrom });
    return isWorse(main.classification, classification);
  }

  /** For a spill whose departments have been asked again. Its main spill reopens with it. */
  async reactivate(transaction: LedgerTransaction, spill: Spill, reason: string): Promise<void> {
    const { manager, lock } = transaction;
    const { reference, linkedTo } = spill;
    await manager.update(Spill, reference, { stoodDownAt: null });
    const files = await transaction.lockAll([reference, linkedTo ?? reference]);
    for (const it of await manager.findBy(Spill, { reference: In(files.map(({ id }) => id)) })) {
      if (it.closedAt) await this.reopenCase(await lock(it.reference), { reason });
    }
    await this.followLinks(transaction, spill);
  }

  /** After a change in which reports are linked with this one, or in which of them are active. */
  async followLinks({ manager, lockAll }: LedgerTransaction, spill: Spill): Promise<void> {
    await this.incidents.changeAll(
      await lockAll(await findGroup(manager, spill.reference)),
      followLinkedReports,
    );
  }

  /** Where the spill has not moved, what another map says of it is left to `LatePlacing` to tell. */
  private lookAround(spill: Spill, before: AlertContent): Surroundings {
    const isUnmoved = spill.latitude === before.latitude && spill.longitude === before.longitude;
    const isOtherMap = this.maps.current(spill.town)?.version !== spill.mapVersion;
    if (!isUnmoved || !isOtherMap) return this.maps.lookAround(spill);
    return { nearby: before.nearby ?? null, drainsTo: before.drainsTo ?? null };
  }

  async reopenCase(file: CaseFile, why: { reason: string; by?: string }): Promise<void> {
    await file.manager.update(Spill, file.id, { closedAt: null, outcome: null });
    file.record(SpillReopened, {}, why);
    await this.incidents.change(file, reopen);
  }
}
