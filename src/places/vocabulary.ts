const words = (text: string) => new Set(text.trim().split(/\s+/));

/** What a street's name ends in: each spelling, with the word that it is short for. */
export const STREET_KINDS = new Map(
  [
    ...words(`street/st avenue/ave/av road/rd drive/dr lane/ln boulevard/blvd court/ct pl
      terrace/ter circle/cir highway/hwy parkway/pkwy turnpike/tpke/pike square/sq way plaza
      crossing rotary extension/ext`),
  ].flatMap((group) => group.split('/').map((word, _, [whole = word]) => [word, whole] as const)),
);
export const SPANISH_STREET_WORDS = words('calle avenida carretera camino ruta autopista');

/** Followed by a number, these are a place by themselves. */
export const NUMBERED_WORDS = words('route rte rt exit interstate i mile pier gate ruta salida');

/** A town has few enough of these that "the library" tells a crew where to go. */
export const LANDMARKS = words(`
  school library mall hospital church station airport hall park playground cemetery beach marina
  bridge dam reservoir landfill plant mill warehouse factory plaza market supermarket store shop
  restaurant garage dealership motel hotel base campus college university stadium lot harbor ramp
  escuela biblioteca iglesia parque puente tienda gasolinera mercado fabrica estacion playa`);

/** Every town has many, so these are a place only with a name beside them. */
export const WATERS = words('river brook pond lake creek canal stream rio arroyo lago laguna');

export const PREPOSITIONS = words(`
  at on in near behind by outside beside opposite along off under from of to into onto around
  en cerca frente detras junto sobre`);
/** After one of these, even a word that we do not know is taken for the name of a place. */
export const STRONG_PREPOSITIONS = words('at near behind outside beside opposite');

export const FILLERS = words(`
  the a an and of corner intersection next across side area just right
  el la los las un una y de del al con esquina`);

/** Words that end a place's name, or show that what follows a preposition is no place. */
export const NOT_NAMES = words(`
  is are was were has have had it its it's i im i'm we they he she you my our your his her their me
  us them this that these those there here some any no not all least most first last once about
  but or so because with when while which who now today tonight yesterday morning noon night time
  moment point please thanks help again still also another more up down out over very lots
  am pm gallon gallons gal barrels drums feet ft inches minutes hours mph
  oil fuel diesel gas gasoline spill spilled leak leaking sheen water sewage paint smell smells
  drain drains storm gutter ground grass sidewalk curb pavement truck car tank house home
  fire foot purpose danger trouble
  going running flowing coming heading getting pouring dumping looks
  es esta hay que mi su se agua aceite gasolina derrame drenaje favor gracias ahora hoy`);
