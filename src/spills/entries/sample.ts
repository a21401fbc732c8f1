import type { Program } from '../../town/rulebook/program.js';
import {
  type Answer,
  isDetected,
  type Measure,
  MEASURE_IDS,
  reaches,
  type Reading,
  spellReading,
} from './readings.js';

export const SIGHTS = {
  odor: ['none', 'sewage', 'rotten-eggs', 'petroleum', 'chemical', 'detergent', 'other'],
  color: ['clear', 'gray', 'brown', 'green', 'yellow', 'orange', 'white', 'other'],
  turbidity: ['clear', 'cloudy', 'opaque'],
  floatables: ['none', 'sewage', 'suds', 'oil-sheen', 'trash', 'other'],
  condition: ['good', 'damaged', 'blocked', 'submerged'],
} as const;
type Sight = keyof typeof SIGHTS;

/** What someone saw and measured at one place and time. */
export interface Observed
  extends Partial<Record<Measure, Reading>>, Partial<Record<Sight, string>> {
  flowing?: boolean;
  wetWeather?: boolean;
  rainInches?: number;
  bacteriaHigh?: boolean;
  sewageSeen?: boolean;
}

export interface Sample extends Observed {
  likelySewage: boolean;
  /** Why the readings neither point to sewage nor rule it out, in sentences. */
  undecided?: string[];
}

type Rules = Pick<Program, 'sewageSigns' | 'outfalls'>;

interface Test {
  answer: Answer;
  /** Said where it is this test that leaves the question open. */
  doubt: string;
}

export function judgeSample(observed: Observed, rules: Rules): Sample {
  const { sewageSeen, odor, floatables } = observed;
  if (sewageSeen || odor === 'sewage' || floatables === 'sewage') {
    return { ...observed, likelySewage: true };
  }
  const conditions = listConditions(observed, rules);
  const some = (tests: Test[], ...answers: Answer[]) =>
    tests.some(({ answer }) => answers.includes(answer));
  const open = conditions.filter((tests) => !some(tests, 'yes'));
  if (conditions.length > 0 && open.length === 0) return { ...observed, likelySewage: true };

  const isRuledOut = open.some((tests) => !some(tests, 'coarse', 'missing'));
  if (isRuledOut || !some(conditions.flat(), 'yes', 'coarse')) {
    return { ...observed, likelySewage: false };
  }
  const doubts = open.flat().filter(({ answer }) => answer !== 'no');
  return { ...observed, likelySewage: false, undecided: doubts.map(({ doubt }) => doubt) };
}

/** Sewage needs every condition, and a condition needs any one of its tests. */
function listConditions(observed: Observed, { sewageSigns, outfalls }: Rules): Test[][] {
  if (!sewageSigns) return [];
  const against = (measure: Measure, threshold: number, strictly = false): Test => {
    const reading = observed[measure];
    const doubt =
      reading === undefined
        ? `There is no result for ${measure}.`
        : `${spellReading(measure, reading)} is too coarse to compare with ${threshold}.`;
    return { answer: reaches(reading, threshold, strictly), doubt };
  };
  const criteria = outfalls?.bacteria;
  const bacteria = (['eColi', 'enterococcus'] as const).flatMap((measure) =>
    criteria && observed[measure] !== undefined ? against(measure, criteria[measure], true) : [],
  );
  const { bacteriaHigh } = observed;
  if (bacteriaHigh !== undefined || bacteria.length === 0) {
    const isCounted = (observed.eColi ?? observed.enterococcus) !== undefined;
    bacteria.push({
      answer: bacteriaHigh === undefined ? 'missing' : bacteriaHigh ? 'yes' : 'no',
      doubt: isCounted
        ? 'The town has no criterion for bacteria, so say whether they are high.'
        : 'There is no result for bacteria.',
    });
  }
  return [
    [against('ammonia', sewageSigns.ammoniaMgPerL)],
    [against('surfactants', sewageSigns.surfactantsMgPerL)],
    [
      { answer: isDetected(observed.chlorine), doubt: 'There is no result for chlorine.' },
      ...bacteria,
    ],
  ];
}

/** These are no signs of sewage, and may be a spill that the departments must hear of. */
export const suggestsSpill = ({ odor, floatables }: Observed) =>
  odor === 'petroleum' || odor === 'chemical' || floatables === 'oil-sheen';

export function spellReadings(observed: Observed): string {
  const { flowing, wetWeather, rainInches, bacteriaHigh, sewageSeen } = observed;
  const sights = (Object.keys(SIGHTS) as Sight[]).map(
    (sight) =>
      observed[sight] &&
      `${sight.charAt(0).toUpperCase()}${sight.slice(1)}: ${observed[sight].replace('-', ' ')}`,
  );
  const measured = MEASURE_IDS.map(
    (measure) => observed[measure] !== undefined && spellReading(measure, observed[measure]),
  );
  return [
    flowing !== undefined && (flowing ? 'Flowing' : 'Not flowing'),
    wetWeather !== undefined && (wetWeather ? 'Wet weather' : 'Dry weather'),
    rainInches !== undefined && `Rain ${rainInches} in`,
    ...sights,
    ...measured,
    bacteriaHigh && 'High bacteria',
    sewageSeen && 'Sewage seen or smelled',
  ]
    .filter(Boolean)
    .join(', ');
}

export function spellVerdict({ likelySewage, undecided }: Sample): string | undefined {
  if (likelySewage) return 'It is likely sewage.';
  return undecided && `Sewage is not ruled out. ${undecided.join(' ')}`;
}
