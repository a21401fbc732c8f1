// Preloaded into a child and its worker: logs each sync, and fails it while a marker file exists.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  if (fs.existsSync(join(process.env.DATA_DIR, 'failing'))) {
    throw Object.assign(new Error('The disk failed'), { code: 'EIO' });
  }
  fsyncSync(descriptor);
  fs.appendFileSync(join(process.env.DATA_DIR, 'syncs'), '.');
};
syncBuiltinESMExports();
