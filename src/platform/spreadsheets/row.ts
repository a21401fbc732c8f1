export interface Row {
  /** As a spreadsheet numbers it: from 1, counting titles and empty rows. */
  row: number;
  cells: string[];
}

export type IsHeading = (cells: string[]) => boolean;

/** The file is at fault, and the message is fit to show whoever brought it. */
export class UnreadableFile extends Error {}

/** How far down the headings are looked for. */
export const LAST_HEADING_ROW = 100;
