import type { Block, Paper } from '../../platform/documents/paper.js';
import { spellNumber } from '../../platform/text/plain-text.js';
import { PRACTICE_NOTICE } from '../../platform/web/request-context.js';
import { buildLetterhead } from '../../town/rulebook/letterhead.js';
import type { AnnualReport } from './annual-reports.service.js';
import { aboutTheYear, buildCharts, type Chart } from './charts.js';
import type { Scope } from './permit-year.js';

export function annualPaper(report: AnnualReport, { town, practice }: Scope): Paper {
  const title = `${town.name} annual report ${report.permitYear.name}`;
  const { dates, source, method } = aboutTheYear(report, town);
  const rows = report.figures.map(({ label, value }) => [label, spellNumber(value)]);
  return {
    title,
    letterhead: buildLetterhead(town),
    footer: title,
    date: report.asOf,
    blocks: [
      { title },
      ...(practice ? [{ notice: PRACTICE_NOTICE }] : []),
      { text: dates },
      { text: source, look: 'small' },
      { heading: 'Illicit discharges and sewer overflows' },
      { table: { columns: ['Figure', 'Total'], widths: [4, 1], rows } },
      { text: method, look: 'small' },
      ...buildCharts(report, town).flatMap(buildBlocks),
    ],
  };
}

function buildBlocks({ title, note, empty, bars }: Chart): Block[] {
  if (bars.length === 0) return [{ heading: title }, { text: empty }];
  const details = bars.flatMap(({ label, detail }) => (detail ? `${label}: ${detail}` : []));
  return [
    { heading: title },
    { bars: bars.map(({ label, value, words }) => [label, value, words]) },
    { text: [note, ...details].join('\n'), look: 'small' },
  ];
}
