/** Only a decimal comma can explain 1,5 or 42,1483. */
export const hasDecimalComma = (text: string) =>
  /^-?(\d+,(\d\d?|\d{4,})|0,\d+|\d{1,3}(\.\d{3})+,\d+)$/.test(text);
export const hasDecimalPoint = (text: string) =>
  /^-?(\d+\.(\d\d?|\d{4,})|0\.\d+|\d{1,3}(,\d{3})+\.\d+)$/.test(text);

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export function readNumber(text: string, decimalComma: boolean): number | null {
  let plain = text.replace('−', '-').replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '');
  if (decimalComma || hasDecimalComma(plain)) {
    if (/^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(plain)) plain = plain.replaceAll('.', '');
    plain = plain.replace(',', '.');
  } else plain = plain.replace(/(?<=\d),(?=\d{3}\b)/g, '');
  return !plain[40] && PLAIN.test(plain) ? Number(plain) : null;
}
