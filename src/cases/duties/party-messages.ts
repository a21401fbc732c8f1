import type { Town } from '../../town/rulebook/town.js';

// What more than one page or message says to whoever owes a duty.

export const START_NOT_GIVEN = {
  en: 'The start was not given, so the true date may be earlier.',
  es: 'No se indicó el inicio: la fecha real puede ser anterior.',
};

export const YOUR_PAGE = { en: 'Your private page:', es: 'Su página privada:' };

export const PAGE_IS_PRIVATE = {
  en: 'This page is private. Anyone who has its link can act for you.',
  es: 'Esta página es privada. Quien tenga su enlace puede actuar en su nombre.',
};

export const askHow = ({ name }: Town) => ({ en: `Ask ${name} how.`, es: `Consulte con ${name}.` });
