import { z } from 'zod';
import { DANGERS } from '../../../alerts/content/dangers.js';
import { CLASSIFICATIONS } from '../../../materials/classification.js';
import { unguardFormula } from '../../../platform/spreadsheets/formulas.js';
import type { Row } from '../../../platform/spreadsheets/row.js';
import { clip, oneLine, plainText } from '../../../platform/text/plain-text.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { pickDetails } from '../../../spills/spill-details.js';
import { FACILITY_KINDS, REPORT_CHANNELS } from '../../../town/rulebook/facts.js';
import type { Town } from '../../../town/rulebook/town.js';
import { CARRIED_FIELDS, carry } from '../../exports/carried.js';
import { SPILL_COLUMNS } from '../../exports/spill-columns.js';
import { WRITTEN_FIELDS } from '../import.entity.js';
import { readNumber } from './numbers.js';
import { BadRow, type PastSpill, toLogId } from './past-spill.js';

const words = z.string().optional();
const yesOrNo = z.stringbool().optional();
const figure = (most: number) =>
  z
    .string()
    .transform((cell) => readNumber(cell, false))
    .pipe(z.number().min(-most).max(most))
    .optional();
const moment = z.iso.datetime({ offset: true }).transform((cell) => new Date(cell));
const list = z.string().transform((cell) => cell.split('; '));
const pairs = z
  .string()
  .transform(parseJson)
  .pipe(z.array(z.tuple([z.string().transform(plainText), z.string().transform(plainText)])));

const EXPORTED = z.object({
  reference: z.string().max(100),
  town: z.string(),
  receivedAt: moment,
  occurredAt: moment.optional(),
  knownAt: moment.optional(),
  closedAt: moment.optional(),
  stoodDownAt: moment.optional(),
  latitude: figure(90),
  longitude: figure(180),
  amount: figure(Number.MAX_VALUE),
  unit: z.enum(['gal', 'lb']).optional(),
  costs: figure(1e12),
  classification: z.enum(CLASSIFICATIONS),
  decidingWords: list.optional(),
  readFromWords: list.pipe(z.array(z.enum(DANGERS))).optional(),
  facilityKind: z.enum(FACILITY_KINDS).optional(),
  channel: z.enum(REPORT_CHANNELS).optional(),
  otherColumnsJson: pairs.optional(),
  material: words,
  description: words,
  urgent: yesOrNo,
  injuries: yesOrNo,
  stillFlowing: yesOrNo,
  reachedDrain: yesOrNo,
  practice: yesOrNo,
});

/** A row of Spillway's own export is taken as it stands, with nothing guessed or classed again. */
export function readExportedRow(source: Row, headings: string[], town: Town, now: Date): PastSpill {
  const filled = headings.flatMap((heading, at): [string, string][] => {
    const cell = plainText(unguardFormula(source.cells[at] ?? ''));
    return cell ? [[plainText(heading) || `Column ${at + 1}`, cell]] : [];
  });
  const cells: Record<string, string | undefined> = Object.fromEntries(filled);
  const said = check(cells);
  const { reference, receivedAt, closedAt, amount, unit, classification, urgent } = said;
  if (said.town.toLowerCase() !== town.id)
    throw new BadRow(`It is a spill of another town, “${clip(said.town, 60)}”.`);
  if (receivedAt > now) throw new BadRow(`“${receivedAt.toISOString()}” is in the future.`);

  // An earlier release exported only what it had read.
  const isWhole = cells.firstReference !== undefined;
  const quantity = amount !== undefined && unit ? { amount, unit } : null;
  const details = pickDetails({
    ...said,
    location: isWhole ? cells.locationAsWritten : cells.location,
    amount: isWhole ? cells.amountAsWritten : quantity && `${quantity.amount} ${quantity.unit}`,
    facilityName: cells.facility,
  });
  const firstReference = cells.firstReference ?? reference;
  const carried = carry({
    ...Object.fromEntries(CARRIED_FIELDS.map((field) => [field, cells[field]])),
    firstReference,
    costs: said.costs ? String(said.costs) : undefined,
    earlierAlerts: cells.alerts ?? cells.earlierAlerts,
    earlierDuties: cells.duties ?? cells.earlierDuties,
  });
  const joined: [string, string][] = cells.otherColumns ? [['Other', cells.otherColumns]] : [];
  const added = filled.filter(([heading]) => !SPILL_COLUMNS.includes(heading));
  return {
    row: source.row,
    details,
    receivedAt,
    otherColumns: [...(said.otherColumnsJson ?? joined), ...added, ...carried],
    written: Object.fromEntries(WRITTEN_FIELDS.map((it) => [it, cells[`${it}AsWritten`]])),
    fingerprint: sha256(JSON.stringify([firstReference, receivedAt, details])).slice(0, 32),
    logId: toLogId(firstReference),
    warnings: [
      ...(closedAt ? [] : ['It was open when it was exported, and comes in closed.']),
      ...(said.practice ? ['It was a practice report, and comes in as real history.'] : []),
    ],
    exported: {
      reference,
      linkedTo: cells.linkedTo ?? null,
      channel: said.channel,
      settled: {
        classification,
        quantity,
        ...(urgent !== undefined && { urgent }),
        ...(isWhole && { decidingWords: said.decidingWords ?? [] }),
        ...(closedAt && { closedAt }),
        ...(closedAt && isWhole && { outcome: cells.outcome ?? null }),
        stoodDownAt: said.stoodDownAt ?? null,
        assignee: cells.assignee ?? null,
      },
    },
  };
}

function check(cells: Record<string, string | undefined>) {
  const { data, error } = EXPORTED.safeParse(cells);
  if (data) return data;
  const column = String(error.issues[0]?.path[0]);
  const cell = cells[column];
  throw new BadRow(
    cell
      ? `Its ${column}, “${clip(oneLine(cell), 60)}”, is not as Spillway exports it.`
      : `It has no ${column}.`,
  );
}

function parseJson(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    return null;
  }
}
