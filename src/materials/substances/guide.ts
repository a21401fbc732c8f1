import type { Hazard } from './hazards.js';

export const CHEMTREC = '1-800-424-9300';
/** The guide of gasoline, diesel and the other common fuels. */
export const FUEL_GUIDE = '128';
const CAMEO = 'https://cameochemicals.noaa.gov';

/** One entry of the Emergency Response Guidebook. What earlier releases stored has only the first two fields. */
export interface GuideEntry {
  unNumber: string;
  /** This and the next two are null for a number that Spillway does not list. */
  guide: string | null;
  name?: string | null;
  hazard?: Hazard | null;
  url?: string;
  guideUrl?: string | null;
}

export interface Reportable {
  pounds: number;
  /** Never "no": a first estimate is often low, and a state's quantity may be lower. */
  reached: 'yes' | 'possibly' | null;
}

export interface Substance extends GuideEntry {
  /** False for a guess, a smell, or a name that could be several things. */
  certain?: boolean;
  /** What else the name could mean. */
  alternatives?: GuideEntry[];
  reportableQuantity?: Reportable | null;
}

/** The gravest substance of a report. */
export interface Guide extends Substance {
  chemtrec?: string;
  others?: Substance[];
}

export const numberUrl = (unNumber: string) => `${CAMEO}/unna/${unNumber.replace(/\D/g, '')}`;

/** A guide's "P" warns of polymerization, and has no page of its own. */
export const guideUrl = (guide: string) =>
  `${CAMEO}/erg_guides/en/Guide_${guide.replace('P', '')}.pdf`;

export const listSubstances = (guide: Guide | null): Substance[] =>
  guide ? [guide, ...(guide.others ?? [])] : [];
