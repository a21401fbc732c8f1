import { Injectable } from '@nestjs/common';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import type { LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { Additions } from '../../../spills/reports/additions.service.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import { readDangers } from '../../../spills/reports/read-dangers.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { SpillDetails } from '../../../spills/spill-details.js';
import { Spill } from '../../../spills/spill.entity.js';
import { spotOf } from '../../../town/places/distance.js';
import { spellSpot, type Spot } from '../../../town/places/geometry.js';
import { hasName } from '../../../town/places/descriptions/same-place.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import type { Town } from '../../../town/rulebook/town.js';
import { readMeaning } from './meaning.js';
import { describesSpill } from './names-spill.js';
import { linksApart, positionIn, withoutLinksOrCoordinates } from './position.js';
import { TextThread } from './text-thread.entity.js';
import { nextPlace } from './thread-place.js';
import { spellSite } from '../listed-site.js';
import type { SiteOnFile } from '../../../town/sites/match-sites.js';

interface Later {
  /** The sender's own words, if any. */
  body: string;
  /** What stands for the text in the report. Null for a position alone. */
  words: string | null;
  position?: Spot | null;
}

/** Adds a later text, or the position in a shared location, to a report. */
@Injectable()
export class TextAdditions {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly additions: Additions,
    private readonly classifier: Classifier,
  ) {}

  /** Returns the report's location. */
  async add(
    transaction: LedgerTransaction,
    { reference, reportId }: Pick<TextThread, 'reference' | 'reportId'>,
    { body, words, position = positionIn(body) }: Later,
  ): Promise<string | null> {
    const file = await transaction.lock(reference);
    const report = await file.manager.findOneByOrFail(Report, { id: reportId });
    const place = await this.move(file, report, body, position);
    const { said, news } = readLater(report, { body, words, position }, place.location);
    await this.additions.add(transaction, report, said, { news, elsewhere: place.elsewhere });
    return place.location;
  }

  /** The sender has said that it is at the site that lists their number. Returns the location. */
  async confirmSite(transaction: LedgerTransaction, report: Report, site: SiteOnFile) {
    const location = [site.address, report.location].filter(Boolean).join('; ');
    const said = { location, facilityName: site.name };
    const news = `The sender confirms that it is at ${spellSite(site)}.`;
    await transaction.manager.update(TextThread, { reportId: report.id }, { placeIsGuess: false });
    await this.additions.add(transaction, report, said, { news });
    return location;
  }

  /** The report's place after this text. */
  findPlace(
    town: Town,
    before: Place & { placeIsGuess: boolean },
    body: string,
    position: Spot | null,
  ) {
    const { location, placeIsGuess } = before;
    const mayGuess =
      readMeaning(body).kind === 'report' &&
      !describesSpill(body, this.classifier.assess(town, { description: body }));
    const known = { location, placeIsGuess, position: spotOf(before) };
    return nextPlace(known, body, town.name, mayGuess, position);
  }

  private async move(file: CaseFile, report: Report, body: string, position: Spot | null) {
    const { manager } = file;
    const { id: reportId } = report;
    const town = this.rulebook.get(file.town);
    const thread = await manager.findOneBy(TextThread, { reportId });
    const placeIsGuess = thread?.placeIsGuess ?? !hasName(report.location ?? '');
    const place = this.findPlace(town, { ...report, placeIsGuess }, body, position);
    const pin = spotOf(report);
    await manager.update(TextThread, { reportId }, { placeIsGuess: place.placeIsGuess });
    if (pin && !place.position) {
      // An addition cannot empty a field. A position that staff have set is left alone.
      const none = { latitude: null, longitude: null };
      await manager.update(Report, reportId, none);
      await manager.update(Spill, { reference: file.id, ...pin }, none);
    }
    return place;
  }
}

type Place = Pick<SpillDetails, 'location' | 'latitude' | 'longitude'>;

/** What a later text adds to what was said before, and the news of it. */
export function readLater(
  before: SpillDetails,
  { body, words, position }: Later,
  location: string | null,
) {
  const { injuries, reachedDrain, ...read } = readDangers({}, { description: body });
  const said = {
    description: words && [before.description, linksApart(words)].filter(Boolean).join('\n'),
    location,
    ...position,
    ...read,
    // A flow can stop, but "nobody else is hurt" takes nothing back.
    injuries: before.injuries ? null : injuries,
    reachedDrain: before.reachedDrain ? null : reachedDrain,
  };
  // An update by text has room for little, and a map link would fill it.
  const news = position
    ? `Position ${spellSpot(position)}. ${withoutLinksOrCoordinates(body)}`.trim()
    : words;
  return { said, news };
}
