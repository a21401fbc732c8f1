import { wordSet } from '../../../platform/text/language.js';
import { spellings } from '../descriptions/vocabulary.js';

/** These end a street's name and little else. "St" is a saint too, and "Dr" a doctor. */
const PLAIN_TYPES = spellings(`
  street/st/str/sts/streets/saint avenue/ave/av/aves/avenues/avn road/rd/roads drive/dr/drv/doctor
  boulevard/blvd/blv/boul lane/ln court/ct/crt terrace/ter/terr/tce circle/cir/circ/crcl
  highway/hwy parkway/pkwy/pky/pkway turnpike/tpke/tpk/pike extension/ext expressway/expy/expwy
  freeway/fwy crescent/cres`);
const OTHER_TYPES = spellings(`
  place/pl way/wy square/sq park/pk alley/aly trail/trl plaza/plz row loop path walk mews close
  bridge/brg crossing/xing landing/lndg cove/cv bypass/byp gate grove/grv heights/hts point/pt run
  pass ridge/rdg bay gardens/gdns`);
const DIRECTION_WORDS = spellings(`
  north/n/norte south/s/sur east/e west/w/oeste northeast/ne northwest/nw southeast/se southwest/sw`);

export const STREET_ENDINGS = new Set(PLAIN_TYPES.values());
export const STREET_TYPES = new Set([...STREET_ENDINGS, ...OTHER_TYPES.values()]);
export const DIRECTIONS = new Set(DIRECTION_WORDS.values());

/** What each abbreviation is short for. A layer's names and a report are both read through it. */
export const IN_FULL = new Map([
  ...PLAIN_TYPES,
  ...OTHER_TYPES,
  ...DIRECTION_WORDS,
  ...spellings(`
    mount/mt fort/ft mountain/mtn center/ctr/centre junior/jr route/rt/rte/ruta and/&/+ at/@
    school/sch elementary/elem reservoir/res creek/crk general/gen reverend/rev monsignor/msgr
    apartment/apt number/#/numero between/btwn/btw/entre corner/cor/esquina block/blk`),
]);

/** Short forms by custom, which count only where the town has no street of that very name. */
export const NICKNAMES = spellings(`
  massachusetts/mass pennsylvania/penn/penna connecticut/conn washington/wash california/cal/calif
  wisconsin/wisc michigan/mich minnesota/minn tennessee/tenn mississippi/miss commonwealth/comm/com
  memorial/mem university/univ jefferson/jeff lexington/lex broadway/bway/bdwy/bwy`);

/** In Spanish the type comes first. "Calle" is said of any street. */
export const SPANISH_TYPES = new Map([
  ['calle', null],
  ['avenida', 'avenue'],
  ['camino', 'road'],
  ['bulevar', 'boulevard'],
]);

/** People leave these out of a street that is named for someone. */
export const TITLES = wordSet(`
  cardinal bishop monsignor father reverend drive general colonel captain corporal sergeant
  president governor senator mayor junior`);

export const ROUTE_WORDS = wordSet('route highway interstate i us sr state county cr road');
