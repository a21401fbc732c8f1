import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { shipped } from '../../src/files/shipped.js';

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
    'alerts/page.ts': `import '../duties/duty.js'; import 'typeorm'; export type Page = 1;`,
    'duties/duty.ts': '',
  };
  expect(violations(sound)).toEqual({ failed: false, found: [] });

  const breaches = {
    'duties/sideways.ts': `import type { Page } from '../alerts/page.js';`,
    'web/upward.tsx': `import '../app.js';`,
    'log/a.ts': `import './b.js';`,
    'log/b.ts': `import './a.js';`,
    'utils/alone.ts': '',
    'calendar/nest.ts': `import '@nestjs/common';`,
    'files/pg.ts': `import type { Pool } from 'pg';`,
    'rulebook/orm.ts': `import 'typeorm';`,
  };
  expect(violations({ ...sound, ...breaches })).toEqual({
    failed: true,
    found: [
      'duties-imports-only-downward: src/duties/sideways.ts',
      'folder-is-listed: src/utils/alone.ts',
      'no-cycles: src/log/a.ts',
      'pure-folders-use-no-framework: src/calendar/nest.ts',
      'pure-folders-use-no-framework: src/files/pg.ts',
      'pure-folders-use-no-framework: src/rulebook/orm.ts',
      'web-imports-only-downward: src/web/upward.tsx',
    ],
  });
});
