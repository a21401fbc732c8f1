import type { INestApplicationContext } from '@nestjs/common';
import { basename } from 'node:path';
import { spellNumber } from '../../../platform/text/plain-text.js';
import type { LayerKind } from '../../places/map-feature.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { readChoices, type TypedChoices } from './choices.js';
import { spellKind } from './kinds.js';
import { LayerImports } from './layer-imports.service.js';
import { type Plan, type Question, spellQuestion } from './plan.js';

interface Request extends TypedChoices {
  path: string;
  town: string;
  kind: LayerKind;
  json?: boolean;
  dryRun?: boolean;
}

/** Returns what `import assets` prints. */
export async function importAssets(app: INestApplicationContext, request: Request) {
  const { path, kind, dryRun, add } = request;
  const town = app.get(Rulebook).get(request.town);
  const source = { path, file: basename(path), by: 'The command line' };
  const refuse = (question: Question, plan: Plan) =>
    new Error(spellQuestion(question, plan, `--${question.about}`));
  const options = { choices: readChoices(request), dryRun, refuse };
  const { plan, old, ...summary } = await app.get(LayerImports).import(town, kind, source, options);
  if (request.json) return JSON.stringify(summary);

  const { rows, imported, rejected, warnings } = summary;
  const columns = plan.fields.flatMap((field) => {
    const heading = plan.columns[plan.mapping[field]?.[0] ?? -1]?.heading;
    return heading ? `${field}=${heading}` : [];
  });
  const [planned, done] = add ? ['add to', 'Added to'] : ['replace', 'Replaced'];
  return [
    columns.length > 0 && `Columns: ${columns.join(', ')}`,
    plan.projection && `Projection: ${plan.projection}`,
    ...rejected.map(({ row, reason }) => `Rejected row ${row}: ${reason}`),
    ...warnings.map((warning) => `Warning: ${warning}`),
    plan.statuses.some(({ inService }) => inService === null) &&
      'Say what a status means with --status CODE=active or --status CODE=inactive.',
    old &&
      `${dryRun ? `Would ${planned}` : done} the ${spellKind(kind)} from ${old.file}: ${spellNumber(old.features)} in all.`,
    `${rows} rows: ${imported} ${dryRun ? 'would be imported' : 'imported'}, ${rejected.length} rejected.`,
    dryRun && 'This was a dry run, and nothing was changed.',
  ]
    .filter(Boolean)
    .join('\n');
}
