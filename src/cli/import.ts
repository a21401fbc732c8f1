import { Command, InvalidArgumentError, Option } from 'commander';
import { resolve } from 'node:path';
import { FIELD_NAMES } from '../exchange/imports/logs/columns.js';
import type { UndoRequest } from '../exchange/imports/past-imports.command.js';
import { PIPE_SYSTEMS } from '../town/maps/layers/choices.js';
import { LAYER_KINDS, type LayerKind, SITE_USES } from '../town/places/map-feature.js';
import { printTask } from './print-task.js';

export const importCommand = new Command('import').description("bring in a town's own records");

interface LogOptions {
  town: string;
  map?: Record<string, string>;
  dayFirst?: boolean;
  monthFirst?: boolean;
}

importCommand
  .command('spills')
  .description('import an old spill log, which alerts nobody and opens no duty')
  .argument('<file>', 'a CSV or .xlsx file, or an export: see docs/reference/import.md')
  .requiredOption('--town <town>', 'whose log it is')
  .option('--dry-run', 'say what would happen, and import nothing')
  .option('--json', 'print the summary as JSON')
  .option('--map <field=heading>', `correct a column: ${FIELD_NAMES.join(', ')}`, addColumn)
  .addOption(new Option('--day-first', '03/04 is April 3').conflicts('monthFirst'))
  .option('--month-first', '03/04 is March 4')
  .option('--unit <unit>', 'for amounts that name none, such as gallons')
  .action(async (file: string, { map, dayFirst, monthFirst, ...options }: LogOptions) => {
    const dateOrder = dayFirst ? 'day-first' : monthFirst ? 'month-first' : undefined;
    const input = { ...options, path: resolve(file), columns: map, dateOrder } as const;
    await printTask('import spills', input);
  });

importCommand
  .command('list')
  .description("list a town's imports of spill logs, newest first")
  .requiredOption('--town <town>', 'whose imports')
  .action((options: { town: string }) => printTask('import list', options));

importCommand
  .command('undo')
  .description('remove the spills that an import added')
  .argument('<id>', 'as "import list" gives it')
  .requiredOption('--reason <reason>', 'for the ledger')
  .option('--dry-run', 'say what would happen, and remove nothing')
  .option('--keep-worked', 'keep the spills that have since been worked on, and remove the rest')
  .action(async (id: string, options: Omit<UndoRequest, 'id'>) => {
    await printTask('import undo', { ...options, id });
  });

importCommand
  .command('assets')
  .description("import one of a town's map layers")
  .argument('<file>', 'a GIS file or a table: see docs/reference/layers.md')
  .requiredOption('--town <town>', 'whose layer it is')
  .addOption(
    new Option('--kind <kind>', 'what it holds').choices(LAYER_KINDS).makeOptionMandatory(),
  )
  .option('--dry-run', 'say what would happen, and import nothing')
  .option('--json', 'print the summary as JSON')
  .option('--add', 'add to the layer, and do not replace it')
  .option('--layer <name>', 'which one, of a file that holds several')
  .option('--projection <code>', 'an EPSG code, for a file that states none or the wrong one')
  .option('--map <field=heading>', 'correct a column, or set it to "none"', collect)
  .option('--status <code=meaning>', 'say that a status code is "active" or "inactive"', collect)
  .addOption(new Option('--use <use>', 'for sites that do not say').choices(SITE_USES))
  .addOption(new Option('--system <system>', 'for pipes that do not say').choices(PIPE_SYSTEMS))
  .option('--insist', 'import a file that looks like another kind')
  .action(async (file: string, options: { town: string; kind: LayerKind }) => {
    await printTask('import assets', { ...options, path: resolve(file) });
  });

function collect(typed: string, earlier: string[] = []) {
  return [...earlier, typed];
}

function addColumn(typed: string, earlier: Record<string, string> = {}) {
  const [, name, heading] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const field = FIELD_NAMES.find((field) => field.toLowerCase() === name?.toLowerCase());
  if (field && heading) return { ...earlier, [field]: heading };
  throw new InvalidArgumentError(`Write FIELD=HEADING. The fields: ${FIELD_NAMES.join(', ')}.`);
}
