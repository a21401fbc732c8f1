import { folded, type Language, wordSet } from '../../../platform/text/language.js';

/** Words that English does not have. One is enough, where no English outweighs it. */
const SPANISH = wordSet(`
  ayuda auxilio hola gracias derrame derramo derramando fuga quimico quimicos huele olor aceite
  gasolina petroleo combustible pintura agua aguas negras drenaje desague alcantarilla cloaca humo
  fuego incendio herido heridos saliendo tirando botando goteando calle avenida esquina cerca frente
  esta estan que por para una mucho mucha muy tengo tiene alguien vecino camion tanque mancha
  emergencia informacion urgente peligro basura liquido donde aqui necesito`);

/** Also in English, or in the names of places. */
const SPANISH_TOO = wordSet('hay el la los las del de en un mi se es al y con casa rio');

const ENGLISH = wordSet(`
  the is are at on in of and there it its my near by from with spill leak leaking oil smell smells
  help water behind`);

export function detectLanguage(text: string): Language {
  const words = folded(text).match(/\p{L}+/gu) ?? [];
  const count = (known: Set<string>) => words.filter((word) => known.has(word)).length;
  const spanish = count(SPANISH) + count(SPANISH_TOO) / 2;
  return spanish >= 1 && spanish > count(ENGLISH) ? 'es' : 'en';
}
