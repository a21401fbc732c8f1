import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { shipped } from '../../src/platform/files/shipped.js';

function violations(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'spillway-imports-'));
  symlinkSync(shipped('node_modules'), join(cwd, 'node_modules'), 'junction');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', name)), { recursive: true });
    writeFileSync(join(cwd, 'src', name), text);
  }
  const { status, stdout } = spawnSync(
    shipped('node_modules/.bin/depcruise'),
    ['src', '--config', shipped('.dependency-cruiser.js')],
    { cwd, encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } },
  );
  rmSync(cwd, { recursive: true });
  const found = [...stdout.matchAll(/error (\S+: \S+)/g)].map(([, line]) => line);
  return { failed: status !== 0, found: found.sort() };
}

test('the import rule passes downward imports, and fails each kind of breach', () => {
  const sound = {
    'main.ts': `import './cli/run.js';`,
    'app.ts': `import './alerts/page.js';`,
    'cli/run.ts': `import '../app.js';`,
    'alerts/page.ts': `import '../cases/duty.js'; import 'typeorm'; export type Page = 1;`,
    'cases/duty.ts': '',
  };
  expect(violations(sound)).toEqual({ failed: false, found: [] });

  const breaches = {
    'cases/sideways.ts': `import type { Page } from '../alerts/page.js';`,
    'platform/web/upward.tsx': `import '../../app.js';`,
    'platform/log/a.ts': `import './b.js';`,
    'platform/log/b.ts': `import './a.js';`,
    'utils/alone.ts': '',
    'platform/calendar/nest.ts': `import '@nestjs/common';`,
    'platform/files/pg.ts': `import type { Pool } from 'pg';`,
    'town/rulebook/orm.ts': `import 'typeorm';`,
  };
  expect(violations({ ...sound, ...breaches })).toEqual({
    failed: true,
    found: [
      'cases-imports-only-downward: src/cases/sideways.ts',
      'folder-is-listed: src/utils/alone.ts',
      'no-cycles: src/platform/log/a.ts',
      'platform/web-imports-only-downward: src/platform/web/upward.tsx',
      'pure-folders-use-no-framework: src/platform/calendar/nest.ts',
      'pure-folders-use-no-framework: src/platform/files/pg.ts',
      'pure-folders-use-no-framework: src/town/rulebook/orm.ts',
    ],
  });
});
