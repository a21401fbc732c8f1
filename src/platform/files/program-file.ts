import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shipped } from './shipped.js';
import { YamlFile } from './yaml-file.js';

/** Figures from a state or federal program. A file in `CONFIG_DIR/programs` replaces ours. */
export function programFile(name: string, configDir: string | undefined): YamlFile {
  const own = configDir && join(configDir, 'programs', `${name}.yaml`);
  return YamlFile.read(own && existsSync(own) ? own : shipped('config/programs', `${name}.yaml`));
}
