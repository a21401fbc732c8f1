import { Injectable } from '@nestjs/common';
import { classify } from '../../materials/classify.js';
import { Lexicon } from '../../materials/lexicon/lexicon.js';
import { readQuantity } from '../../materials/quantities/quantity.js';
import { Log } from '../../platform/log/log.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import type { Town } from '../../town/rulebook/town.js';
import { cannotWait } from '../../town/rulebook/urgency.js';
import { setStreetsAside } from '../placing/set-streets-aside.js';
import { LONGEST_WORDS, type SpillDetails } from '../spill-details.js';
import type { Spill } from '../spill.entity.js';

type Words = Partial<Pick<SpillDetails, 'material' | 'description' | 'amount' | 'injuries'>>;
export type Assessment = Pick<
  Spill,
  'classification' | 'decidingWords' | 'guide' | 'urgent' | 'quantity'
>;

/** A photo's address, on a line of its own, says nothing of what was spilled. */
const LINK_LINE = /^https?:\/\/\S+$/gm;

/** A test kit's result, such as "ammonia 6 mg/L", tells of the water and names no spilled chemical. */
const KIT_READING =
  /\b(ammonia|chlorine)[ :=]{0,3}(?:of |was |is )?[<>]? ?(\d{1,2}(\.\d+)?|\.\d+) ?mg\/l\b/gi;

const UNREADABLE: Assessment = {
  classification: 'unknown',
  decidingWords: [],
  guide: null,
  urgent: true,
  quantity: null,
};

@Injectable()
export class Classifier {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly maps: TownMaps,
    private readonly log: Log,
  ) {}

  /** Never throws: a report that cannot be read is unknown, and so urgent. */
  assess(
    town: Town,
    { material, description, amount, injuries }: Words,
    incomplete = false,
  ): Assessment {
    try {
      const said = {
        material: material?.slice(0, LONGEST_WORDS),
        description: description?.slice(0, LONGEST_WORDS).replace(LINK_LINE, ''),
        quantity: amount?.slice(0, LONGEST_WORDS),
        injuries,
      };
      const {
        classification,
        words: decidingWords,
        guide,
      } = classify(this.lexicon, {
        ...said,
        material: this.withoutStreets(town, said.material),
        description: this.withoutStreets(town, said.description?.replace(KIT_READING, '')),
      });
      // What was not read cannot be called harmless.
      const unread = [material, description, amount].some((text) => text?.[LONGEST_WORDS]);
      const hasReading = Boolean(said.description?.match(KIT_READING));
      if ((unread || incomplete || hasReading) && classification === 'nonhazardous')
        return UNREADABLE;

      const quantity = readQuantity(said);
      const urgent = cannotWait(town, { ...said, classification, quantity, amount });
      return { classification, decidingWords, guide, urgent, quantity };
    } catch (error) {
      this.log.error('Could not classify a report', error);
      return UNREADABLE;
    }
  }

  private withoutStreets(town: Town, text: string | undefined): string | undefined {
    const gazetteer = this.maps.current(town.id)?.gazetteer;
    const namesMaterial = (material: string) =>
      classify(this.lexicon, { material }).classification !== 'unknown' ||
      this.lexicon.phrases.get(material.toLowerCase()) !== undefined;
    return text && gazetteer ? setStreetsAside(gazetteer, text, namesMaterial) : text;
  }
}
