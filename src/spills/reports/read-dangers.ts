import { type Danger, DANGERS, dangersIn } from '../../alerts/content/dangers.js';
import { LONGEST_WORDS, type SpillDetails } from '../spill-details.js';

type Answers = Partial<Pick<SpillDetails, Danger>>;
type Words = Partial<Pick<SpillDetails, 'material' | 'description' | 'amount'>>;

/** Fills in, from a reporter's words, the questions that they did not answer, and marks those. */
export function readDangers(given: Answers, { material, description, amount }: Words) {
  const words = [material, description, amount].map((text) => text?.slice(0, LONGEST_WORDS));
  const read = dangersIn(words.join('\n'));
  const readFromWords = DANGERS.filter((danger) => given[danger] == null && read[danger] !== null);
  return {
    injuries: given.injuries ?? read.injuries,
    stillFlowing: given.stillFlowing ?? read.stillFlowing,
    reachedDrain: given.reachedDrain ?? read.reachedDrain,
    readFromWords: readFromWords.length > 0 ? readFromWords : null,
  };
}

/** The marks on a record once `changes` are made to it. An answer that changes brings its own. */
export function remark(
  record: Pick<SpillDetails, 'readFromWords'>,
  changes: Partial<SpillDetails>,
) {
  const marks = DANGERS.filter((danger) =>
    (danger in changes ? changes : record).readFromWords?.includes(danger),
  );
  return marks.length > 0 ? marks : null;
}
