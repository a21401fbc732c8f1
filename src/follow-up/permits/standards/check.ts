import type { Standards } from '../../../town/rulebook/permit-schema.js';
import type { Figures } from './figures.dto.js';

export interface Check {
  standard: string;
  cite: string;
  result: 'meets' | 'fails' | 'not_stated' | 'not_applicable';
  working: string[];
}

type Finding = Pick<Check, 'result' | 'working'>;

const NOT_STATED: Finding = { result: 'not_stated', working: ['The figures are not all stated.'] };
const spell = (number: number) => number.toLocaleString('en-US', { maximumFractionDigits: 3 });
/** Takes off what binary fractions add, so that a figure exactly on a limit meets it. */
const exactly = (number: number) => Number(number.toPrecision(12));
const found = (meets: boolean, ...working: string[]): Finding => ({
  result: meets ? 'meets' : 'fails',
  working,
});

export function checkStandards(standards: Standards, figures: Figures): Check[] {
  const { infiltrates, takesParking } = figures;
  const setback = (
    of: 'basement' | 'well' | 'groundwater',
    standard: string,
    applies = infiltrates !== false,
  ): Check => {
    const [{ feet, cite }, stated] = [standards[of], figures[`${of}Feet`]];
    if (!applies)
      return {
        standard,
        cite,
        result: 'not_applicable',
        working: ['The site has no such infiltration system.'],
      };
    return {
      standard,
      cite,
      ...(stated === undefined
        ? NOT_STATED
        : found(
            stated >= feet,
            `${spell(stated)} feet is stated, and ${feet} is the least allowed.`,
          )),
    };
  };
  return [
    {
      standard: 'Pollutant removal',
      cite: standards[figures.development].cite,
      ...removal(standards, figures),
    },
    { standard: 'Two-year peak discharge', cite: standards.peak.cite, ...peak(figures) },
    {
      standard: 'Design rainfall',
      cite: standards.rainfall.cite,
      ...rainfall(standards.rainfall.share, figures),
    },
    setback('basement', 'Infiltration from basement walls'),
    setback(
      'well',
      'Infiltration from water supply wells',
      infiltrates !== false && takesParking !== false,
    ),
    setback('groundwater', 'Infiltration basin above groundwater'),
  ];
}

/** Either way is enough. For a combination, the engineer states what it removes as a whole. */
function removal(standards: Standards, figures: Figures): Finding {
  const { development, solidsPercent, phosphorusPercent, imperviousSqFt, retainedCuFt } = figures;
  if (development === 'roadway')
    return { result: 'not_applicable', working: [standards.roadway.reading] };
  const { solids, phosphorus, retainedInches } = standards[development];
  const ways: Finding[] = [];
  if (solidsPercent !== undefined && phosphorusPercent !== undefined) {
    const working = `Treatment removes ${spell(solidsPercent)}% of solids against ${solids}%, and ${spell(phosphorusPercent)}% of phosphorus against ${phosphorus}%.`;
    ways.push(found(solidsPercent >= solids && phosphorusPercent >= phosphorus, working));
  } else if ((solidsPercent ?? solids) < solids || (phosphorusPercent ?? phosphorus) < phosphorus) {
    ways.push(
      found(false, `Treatment is short of ${solids}% of solids and ${phosphorus}% of phosphorus.`),
    );
  }
  if (imperviousSqFt !== undefined && retainedCuFt !== undefined) {
    const needed = exactly((imperviousSqFt * retainedInches) / 12);
    const working = `Retention needs ${retainedInches} in × ${spell(imperviousSqFt)} sq ft ÷ 12 = ${spell(needed)} cu ft, and ${spell(retainedCuFt)} is stated.`;
    ways.push(found(retainedCuFt >= needed, working));
  }
  if (ways.length === 0) return NOT_STATED;
  return found(
    ways.some(({ result }) => result === 'meets'),
    ...ways.flatMap(({ working }) => working),
  );
}

function peak({ peakBeforeCfs: before, peakAfterCfs: after }: Figures): Finding {
  if (before === undefined || after === undefined) return NOT_STATED;
  return found(
    after <= before,
    `The peak is ${spell(after)} cfs after the work, and may not be over the ${spell(before)} cfs before it.`,
  );
}

function rainfall(
  share: number,
  { upperBoundInches: bound, designInches: used }: Figures,
): Finding {
  if (bound === undefined || used === undefined) return NOT_STATED;
  // Atlas 14 gives depths to the hundredth of an inch, and so do engineers.
  const needed = Math.round(exactly(bound * share * 100)) / 100;
  return found(
    used >= needed,
    `NOAA Plus is ${share} × ${spell(bound)} in = ${spell(needed)} in, and the design uses ${spell(used)} in.`,
  );
}
