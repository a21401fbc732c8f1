import { wordSet } from '../../../platform/text/language.js';

/** Each spelling of "word/short/shorter", with the word. */
export const spellings = (text: string) =>
  new Map(
    [...wordSet(text)].flatMap((group) =>
      group.split('/').map((word, _, [whole = word]) => [word, whole] as const),
    ),
  );

/** What a street's name ends in: each spelling, with the word that it is short for. */
export const STREET_KINDS = spellings(`
  street/st avenue/ave/av road/rd drive/dr lane/ln boulevard/blvd court/ct pl
      terrace/ter circle/cir highway/hwy parkway/pkwy turnpike/tpke/pike square/sq way plaza
  crossing rotary extension/ext`);
export const SPANISH_STREET_WORDS = wordSet('calle avenida carretera camino ruta autopista');

/** Followed by a number, these are a place by themselves. */
export const NUMBERED_WORDS = wordSet(
  'route rte rt exit interstate i mile mm marker pier gate ruta salida',
);

/** A town has few enough of these that "the library" tells a crew where to go. */
export const LANDMARKS = wordSet(`
  school library mall hospital church station airport hall park playground cemetery beach marina
  bridge dam reservoir landfill plant mill warehouse factory plaza market supermarket store shop
  restaurant garage dealership motel hotel base campus college university stadium lot harbor ramp
  escuela biblioteca iglesia parque puente tienda gasolinera mercado fabrica estacion playa`);

/** Every town has many, so these are a place only with a name beside them. */
export const WATERS = wordSet('river brook pond lake creek canal stream rio arroyo lago laguna');

/** A road that is a name by itself. */
export const TOLL_ROADS = wordSet('masspike pike turnpike');

/** These say what sort of place it is, and not which. */
export const SORTS_OF_PLACE = wordSet(`
  parking driveway yard backyard basement cellar kitchen bathroom building apartment apt floor dock
  loading alley field woods ditch sewer catch basin manhole shoulder median lanes entrance rear
  inside downtown town neighborhood neighbor neighbors neighbor's door property site place location
  address unknown given none na n big small old empty public local nearby grocery high middle
  elementary police fire bus train auto body repair wash center main back
  estacionamiento patio sotano casa edificio acera banqueta aqui`);

export const PREPOSITIONS = wordSet(`
  at on in near behind by outside beside opposite along off under from of to into onto around
  en cerca frente detras junto sobre`);
/** After one of these, even a word that we do not know is taken for the name of a place. */
export const STRONG_PREPOSITIONS = wordSet(
  'at near behind outside beside opposite cerca frente detras junto',
);

export const FILLERS = wordSet(`
  the a an and of corner intersection next across side area just right
  el la los las un una y de del al con esquina`);

/** Words that end a place's name, or show that what follows a preposition is no place. */
export const NOT_NAMES = wordSet(`
  is are was were has have had it its it's i im i'm we they he she you my our your his her their me
  us them this that these those there here some any no not all least most first last once about
  but or so because with when while which who now today tonight yesterday morning noon night time
  moment point please thanks help again still also another more up down out over very lots
  am pm gallon gallons gal barrels drums feet ft inches minutes hours mph
  oil fuel diesel gas gasoline spill spilled leak leaking sheen water sewage paint smell smells
  drain drains storm gutter ground grass sidewalk curb pavement truck car tank house home
  fire foot purpose danger trouble
  going running flowing coming heading getting pouring dumping looks
  theres there's thats that's be been will would can can't cant don't dont do did not know think see
  saw said told sorry wrong actually meant mean correction address second same other both each every
  idk dunno unsure sure hold hang wait let check checking sec ok okay yes yeah hello hi hey hurry
  asap omg wow lol what where why how call called text phone cell number work scene duty
  board top accident mistake himself herself itself myself someone somebody everyone
  anyone nobody everything everywhere something nothing people person guy man woman driver kids
  big huge bad worse strong stuff mess puddle chemical chemicals chlorine smoke fumes cloud foam
  hurt injured burned dead spreading responding coming arrived leaving standby video camera photo picture for
  hands clothes shoes skin floor surface
  es esta hay que mi su se agua aceite gasolina derrame drenaje favor gracias ahora hoy
  otro otra tambien perdon espera espere momento nada herido heridos ayuda huele sale saliendo
  casa suelo piso fuego llamas peligro trabajo`);

/** After a number, these make it a count and not a house number. */
export const COUNTED = wordSet(`
  gallon gal liter litre quart qt lb pound ton drum barrel bucket inch yard yd meter mile min minute
  hr hour day week year percent degree wheeler axle men women children police o'clock oclock ish or
  x k f block car lane placard galon`);

/** Before a number, these make it a unit, a code or a rough count. */
export const BEFORE_COUNTS = wordSet(
  'engine ladder unit squad medic rescue plate un na ack like maybe approx',
);
