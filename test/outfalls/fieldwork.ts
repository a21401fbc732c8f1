import { jpeg } from '../attachments/pictures.js';
import { importNeighborhood } from '../maps/neighborhood.js';

const OUTFALL = '/api/v1/towns/chicopee/outfalls/OF-3';

/** The tables that `addFieldwork` puts rows in, beside those of any spill. */
export const FIELDWORK_TABLES = [
  ...['advisories', 'findings', 'investigations', 'outfalls', 'overflows'],
  ...['screening_photos', 'screenings', 'trainings'],
];

/**
 * A screening finds an overflow, which is warned of and removed. `words` go in every field that takes
 * them, and `name` is its photo's. Returns its case.
 */
export async function addFieldwork(world, words, name = 'pipe.jpg') {
  const post = (path, fields) => world.staff('post', path).send(fields).expect(201);
  await importNeighborhood(world, ['outfall']);
  const { body } = await world
    .staff('post', `${OUTFALL}/screenings`)
    .field({ flowing: 'true', sewageSeen: 'true', ammonia: '>6', notes: words })
    .attach('photos', await jpeg(40, 30), name)
    .expect(201);
  await post(`${OUTFALL}/rank`, { rank: 'problem', reason: words });
  await post(`${OUTFALL}/investigations`, { notes: words });
  await post('/api/v1/trainings', { town: 'chicopee', topic: words, people: 4 });
  const spill = { reference: body.spill };
  const act = (path, fields) => post(`/api/v1/spills/${spill.reference}/${path}`, fields);
  await act('finding', { kind: 'illicit-discharge', reason: words, sewerOverflow: true });
  await act('overflow', { gallons: 1200.5, cause: words, actions: words });
  await act('advisories', { place: 'Tannery Brook', text: words });
  await act('removal', { outcome: 'removed', text: words });
  await act('overflow', { notifiedAt: world.clock.now(), reportedAt: world.clock.now() });
  await act('advisories', { place: 'Tannery Brook', text: words, ends: true });
  await world.settle();
  return spill;
}
