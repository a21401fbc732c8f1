import { Injectable } from '@nestjs/common';
import { Between, IsNull, Not } from 'typeorm';
import { DAY, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { ConflictError, FieldError } from '../../platform/errors/domain-error.js';
import { RequiredText } from '../../platform/web/fields.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import { Party } from '../../town/parties/party.entity.js';
import { sharesName } from '../../town/places/descriptions/shares-name.js';
import { metersBetween } from '../../town/places/distance.js';
import { refuseIfOvercredited } from '../entries/costs.js';
import { tieNotices, untieNotices } from '../party/party-notices.js';
import { Revisions } from '../response/revisions.service.js';
import type { SpillCase } from '../spill-cases.service.js';
import { Spill } from '../spill.entity.js';
import { ReportLinked, ReportUnlinked, SpillLinked, SpillUnlinked } from '../spill.events.js';
import { loadGroup, loadLinked } from './group.js';

export class LinkInput {
  @RequiredText('Enter the reference of the other report.') other!: string;
}

const NEARBY_METERS = 400;
const MOST_SUGGESTED = 8;
const LONGEST_PLACE = 100;

/** Reports of one spill. Linking makes them one spill, and silences none of their alerts. */
@Injectable()
export class SpillLinks {
  constructor(
    private readonly database: Database,
    private readonly revisions: Revisions,
    private readonly maps: TownMaps,
  ) {}

  /** Makes the other spill, and any linked to it, reports of this one. */
  async link(main: SpillCase, { other: reference }: LinkInput): Promise<void> {
    const { file, spill, by } = main;
    if (reference === file.id) throw new FieldError('other', 'That is this spill.');
    if (spill.linkedTo)
      throw new ConflictError(`This is a report of ${spill.linkedTo}. Link it there.`);
    const other = await main.alongside(reference);
    if (spill.closedAt && !other.spill.closedAt)
      throw new ConflictError('This spill is closed. Reopen it first.');
    if (other.spill.practice !== spill.practice)
      throw new ConflictError('One of them is only practice.');
    if (other.spill.imported !== spill.imported)
      throw new ConflictError('One of them is history from an imported log.');
    if (other.spill.linkedTo === file.id) return;
    if (other.spill.linkedTo)
      throw new ConflictError(`It is linked to ${other.spill.linkedTo}. Unlink it first.`);

    for (const moved of [other.spill, ...(await loadLinked(file.manager, reference))]) {
      const work = await main.alongside(moved.reference);
      await work.change({ linkedTo: file.id });
      work.file.record(SpillLinked, { to: file.id }, { by });
      file.record(ReportLinked, { other: moved.reference }, { by });
      const news = `Linked by ${by}: this is another report of ${file.id}.`;
      await this.revisions.revise(main.transaction, work.spill, { from: 'staff', news });
    }
    await this.revisions.followLinks(main.transaction, spill);
    // The other may have had the class of a report that has moved here with it.
    for (const id of [file.id, reference]) await this.revisions.followClass(main.transaction, id);
    for (const { partyId: id } of await loadGroup(file.manager, file.id)) {
      if (id)
        await tieNotices(file.manager, spill, await file.manager.findOneByOrFail(Party, { id }));
    }
  }

  /** Returns whether that lowered the spill's class. */
  async unlink(main: SpillCase, { other: reference }: LinkInput): Promise<boolean> {
    const other = await main.alongside(reference);
    if (other.spill.linkedTo !== main.file.id)
      throw new ConflictError('It is not linked to this spill.');
    await other.change({ linkedTo: null });
    other.file.record(SpillUnlinked, { from: main.file.id }, { by: main.by });
    main.file.record(ReportUnlinked, { other: reference }, { by: main.by });
    const news = `Unlinked by ${main.by}: this is not the same spill as ${main.file.id}.`;
    await this.revisions.revise(main.transaction, other.spill, { from: 'staff', news });
    for (const { file, spill } of [main, other]) {
      await this.revisions.followLinks(main.transaction, spill);
      await refuseIfOvercredited(file.manager, file.id);
      await untieNotices(file);
    }
    return this.revisions.followClass(main.transaction, main.file.id);
  }

  /** Those within a day either side that are close by, or name the same street or landmark. */
  async suggestionsFor(spill: Spill): Promise<Spill[]> {
    const { town, practice, reference, receivedAt } = spill;
    const sameDay = await this.database.manager.find(Spill, {
      where: {
        town,
        practice,
        imported: spill.imported,
        reference: Not(reference),
        linkedTo: IsNull(),
        receivedAt: Between(later(receivedAt, -DAY), later(receivedAt, DAY)),
      },
      take: 500,
    });
    const gazetteer = this.maps.current(town)?.gazetteer;
    const placesOf = ({ location }: Spill) =>
      gazetteer?.placesIn(location?.slice(0, LONGEST_PLACE) ?? '') ?? [];
    const own = placesOf(spill);
    const isNear = (other: Spill) => {
      const meters = metersBetween(spill, other);
      if (meters !== null) return meters <= NEARBY_METERS;
      return (
        sharesName(spill.location, other.location) ||
        (own.length > 0 && placesOf(other).some((place) => own.includes(place)))
      );
    };
    const gap = (other: Spill) => Math.abs(other.receivedAt.getTime() - receivedAt.getTime());
    return sameDay
      .filter(isNear)
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, MOST_SUGGESTED);
  }
}
