const ELEMENT =
  'Ag|Al|As|Ba|Be|Br|Ca|Cd|Cl|Co|Cr|Cs|Cu|Fe|Hg|Li|Mg|Mn|Na|Ni|Pb|Sb|Se|Si|Sn|Sr|Ti|Zn|[BCFHIKNOPSU]';
const FORMULA = new RegExp(`^(?:(?:${ELEMENT})\\d{0,2}){2,12}$`);

/** "NaOH" and "C6H6". "SHOP" is just a word, and "CB12" the number of a catch basin. */
export function isFormula(text: string): boolean {
  return /[a-z]|\d[CHNOS]/.test(text) && FORMULA.test(text);
}
