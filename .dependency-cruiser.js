// Imports point only down this list, and from left to right along a line.
const folders = [
  ['cli'],
  ['dashboard', 'exchange', 'operations', 'responsible', 'hotline', 'intake'],
  ['permits', 'enforcement', 'retention', 'evidence'],
  ['spills'],
  ['alerts', 'duties', 'directory'],
  ['attachments', 'outbox', 'ledger', 'accounts'],
  ['web', 'documents'],
  ['database', 'events', 'settings', 'clock', 'log'],
  ['rulebook', 'materials', 'places', 'calendar'],
  ['files', 'text'],
].flat();
const pure = ['rulebook', 'materials', 'places', 'calendar', 'files', 'text'];

const entryFile = '^src/[^/]+$';
const inside = (names) => `^src/(${names.join('|')})/`;
const unlisted = { path: '^src/', pathNot: [entryFile, inside(folders)] };

const forbidden = [
  // The entry files and cli/ are one layer, and may import each other.
  ...folders.slice(1).map((folder, index) => ({
    name: `${folder}-imports-only-downward`,
    from: { path: inside([folder]) },
    to: { path: [entryFile, inside(folders.slice(0, index + 1))] },
  })),
  { name: 'no-cycles', from: {}, to: { circular: true } },
  // Matches every file of such a folder, whatever it imports or is imported by.
  { name: 'folder-is-listed', from: {}, module: { ...unlisted, numberOfDependentsLessThan: 100 } },
  {
    name: 'pure-folders-use-no-framework',
    from: { path: inside(pure) },
    to: { path: 'node_modules/(@nestjs|typeorm|pg|@types/pg|@electric-sql)/' },
  },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // Type-only imports count.
    tsPreCompilationDeps: true,
  },
};
