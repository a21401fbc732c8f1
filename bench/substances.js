// Checks every shipped fact about a substance against the federal tables, through the running service.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { HAZARDS } from '../dist/src/materials/substances/hazards.js';
import { readLexiconFiles } from '../dist/src/materials/lexicon/lexicon-files.js';
import { shipped } from '../dist/src/platform/files/shipped.js';

const NARRATIVES = {
  'nrc-reports.csv': ({ material, description }) => ({ material, description }),
  'noaa-incidents.csv': ({ commodity }) => ({ material: commodity }),
  'fl-notices.csv': ({ narrative }) => ({ description: narrative }),
};

const readRows = (...path) => parse(readFileSync(join(...path)), { columns: true, bom: true });
const plain = (name) => name.toLowerCase().replace(/[ @¢]+$/, '');
const stems = (name) => (name.toLowerCase().match(/[a-z]{3,}/g) ?? []).map((it) => it.slice(0, 5));

/** Names for which the table uses other words, each with a word of the table's. */
const TABLE_WORDS = {
  'MAPP gas': 'propadiene',
  furfural: 'furaldehydes',
  'mineral spirits': 'turpentine',
  bleach: 'hypochlorite',
  perchloroethylene: 'tetrachloroethylene',
  quicklime: 'calcium',
  cumene: 'isopropylbenzene',
  PCBs: 'biphenyls',
  MTBE: 'butyl',
  'air bag inflators': 'safety',
};

function readReference(dataDir) {
  const read = (file) => readRows(dataDir, 'reference', file);
  const table = read('hazmat-table.csv');
  const guides = read('erg2024-id-guide.csv');
  const quantities = read('reportable-quantities.csv');
  return {
    entriesOf: (number) => table.filter(({ id }) => id.slice(2) === number),
    guidesOf: (number) => guides.filter((row) => row.id_number === number).map((row) => row.guide),
    poundsOf: (name) => quantities.find((row) => plain(row.name) === plain(name))?.rq_lb,
    numbers: [...new Set(guides.map((row) => row.id_number))],
  };
}

function checkNumber(reference, number, { guide, name, hazard }, listing) {
  const entries = reference.entriesOf(number);
  const classes = entries.map((entry) => entry.hazard_class);
  const described = entries.map((entry) => entry.description.toLowerCase()).join();
  return [
    !reference.guidesOf(number).includes(guide) && `guide ${guide}`,
    !HAZARDS[hazard].classes.some((it) => classes.includes(it)) && `${hazard}, class ${classes}`,
    !stems(TABLE_WORDS[name] ?? name).some((stem) => described.includes(stem)) &&
      `name "${name}", listed as "${described.slice(0, 60)}"`,
    !listing && reference.poundsOf(name) && 'its reportable quantity is missing',
  ].flatMap((fault) => (fault ? `${number}: ${fault}` : []));
}

function report(name, count, faults) {
  console.log(`${name}: ${count - faults.length} of ${count} (target all)`);
  for (const fault of faults) console.log(`  ${fault}`);
  return { name, passed: count > 0 && faults.length === 0 };
}

async function countNames(dataDir, classifyReport) {
  for (const [file, toWords] of Object.entries(NARRATIVES)) {
    const reports = readRows(dataDir, 'spills', file).map(toWords);
    const tally = { oil: [0, 0], hazardous: [0, 0], sewage: [0, 0] };
    for (const words of reports.filter((it) => it.material || it.description)) {
      const { classification, guide } = await classifyReport(words);
      const counts = tally[classification];
      if (counts) tally[classification] = [counts[0] + Number(guide !== null), counts[1] + 1];
    }
    const shares = Object.entries(tally).map(
      ([kind, [named, all]]) => `${kind} ${named} of ${all}`,
    );
    console.log(`${file}: given a guide: ${shares.join(', ')}`);
  }
}

/** `classifyReport({ material, description })` resolves to `{ classification, guide }`. */
export async function measureSubstances(dataDir, classifyReport) {
  const reference = readReference(dataDir);
  const { unNumbers, reportableQuantities, substances } = readLexiconFiles(
    shipped('config', 'materials'),
  );
  const listings = [
    ...Object.values(reportableQuantities),
    ...substances.groups.flatMap((group) => group.reportable ?? []),
  ];
  const wrongPounds = listings
    .filter(({ listed, pounds }) => Number(reference.poundsOf(listed)) !== pounds)
    .map(
      ({ listed, pounds }) => `${listed}: ${pounds} lb, listed as ${reference.poundsOf(listed)}`,
    );
  const wrongNumbers = Object.entries(unNumbers)
    .map(([number, entry]) => checkNumber(reference, number, entry, reportableQuantities[number]))
    .flatMap((faults) => faults.join('; ') || []);

  const unlinked = [];
  for (const number of reference.numbers) {
    const { guide } = await classifyReport({ description: `The placard says ${number}` });
    const isRight = guide?.guide === null || reference.guidesOf(number).includes(guide?.guide);
    if (!isRight || !guide.url.endsWith(number)) unlinked.push(number);
  }
  const results = [
    report(
      'Numbers whose guide, hazard and name agree',
      Object.keys(unNumbers).length,
      wrongNumbers,
    ),
    report('Reportable quantities that agree', listings.length, wrongPounds),
    report("The guidebook's numbers that get their link", reference.numbers.length, unlinked),
  ];
  await countNames(dataDir, classifyReport);
  return results;
}
