import { englishWords, EVERYDAY } from '../../../materials/lexicon/dictionary.js';
import { forEachPaced } from '../pace.js';

const everyday = new Set<string>();
/** Every run of three letters that some word has. A space is a word's start. */
const runs = new Set<string>();
let loading: Promise<void> | undefined;

const runsOf = (word: string) => Array.from(word.slice(1), (_, at) => ` ${word}`.slice(at, at + 3));

/** Once, with the first map that names a place. */
export function loadEnglish(): Promise<void> {
  return (loading ??= forEachPaced(englishWords(EVERYDAY), (word) => {
    everyday.add(word);
    for (const run of runsOf(word)) runs.add(run);
  }));
}

/** Such a word was probably meant as typed, and need not be a name at all. */
export const isEverydayWord = (word: string) => everyday.has(word);

/** "Hurxn" is nobody's name, though "Heron" and "Hurin" might be. */
export const isUnpronounceable = (word: string) => runsOf(word).some((run) => !runs.has(run));
