// Imports point only down this list, and from left to right along a line.
const within = (group, names) => names.split(' ').map((name) => `${group}/${name}`);
const folders = [
  ['cli', 'operations', 'exchange'],
  within('follow-up', 'search parties'),
  within(
    'follow-up',
    'today outfalls sites firm responsible casework overflows mailbox permits enforcement',
  ),
  ['follow-up/field'],
  within('intake', 'open311 hotline reports policies outage'),
  within('records', 'annual-report digest retention evidence'),
  ['spills', 'alerts', 'cases'],
  within('town', 'accounts details sites maps parties directory rulebook drains places'),
  ['materials'],
  within('platform', 'spreadsheets actions attachments outbox ledger auth web documents'),
  within(
    'platform',
    'database jobs events settings clock log errors calendar files text collections',
  ),
].flat();
const pure = [
  'materials',
  ...within('town', 'rulebook drains places'),
  ...within('platform', 'errors calendar files text collections'),
];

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
