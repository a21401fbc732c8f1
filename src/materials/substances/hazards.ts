/**
 * Each main hazard, gravest first, with its Spanish and the hazard classes of 49 CFR 172.101 that it
 * can stand for.
 */
export const HAZARDS = {
  'toxic corrosive gas': { es: 'gas tóxico y corrosivo', classes: ['2.3', '2.2', '8'] },
  'toxic flammable gas': { es: 'gas tóxico e inflamable', classes: ['2.3'] },
  'toxic gas': { es: 'gas tóxico', classes: ['2.3'] },
  'toxic by inhalation': { es: 'tóxico por inhalación', classes: ['6.1', '8'] },
  radioactive: { es: 'radiactivo', classes: ['7'] },
  'water-reactive toxic': { es: 'con agua da un gas tóxico', classes: ['4.3'] },
  'flammable corrosive gas': { es: 'gas inflamable y corrosivo', classes: ['2.1'] },
  'flammable gas': { es: 'gas inflamable', classes: ['2.1'] },
  'unstable oxidizer': { es: 'oxidante inestable', classes: ['5.1', '5.2'] },
  'self-igniting': { es: 'puede encenderse solo', classes: ['4.2'] },
  'water-reactive flammable': { es: 'con agua da un gas inflamable', classes: ['4.3'] },
  'water-reactive corrosive': { es: 'corrosivo que reacciona con el agua', classes: ['8'] },
  'toxic flammable liquid': { es: 'líquido tóxico e inflamable', classes: ['3', '6.1'] },
  'flammable corrosive liquid': { es: 'líquido inflamable y corrosivo', classes: ['3', '8'] },
  'toxic corrosive': { es: 'tóxico y corrosivo', classes: ['8'] },
  'toxic oxidizer': { es: 'oxidante tóxico', classes: ['5.1'] },
  toxic: { es: 'tóxico', classes: ['6.1'] },
  infectious: { es: 'infeccioso', classes: ['6.2'] },
  oxidizer: { es: 'oxidante', classes: ['5.1'] },
  'oxidizing gas': { es: 'gas oxidante', classes: ['2.2'] },
  corrosive: { es: 'corrosivo', classes: ['8'] },
  'may explode': { es: 'puede explotar', classes: ['9'] },
  'battery fire': { es: 'incendio de batería', classes: ['9'] },
  'flammable or compressed gas': { es: 'gas inflamable o comprimido', classes: ['2.1'] },
  'flammable liquid': { es: 'líquido inflamable', classes: ['3'] },
  'flammable solid': { es: 'sólido inflamable', classes: ['4.1'] },
  'flammable vapor': { es: 'vapor inflamable', classes: ['9'] },
  'asphyxiant gas': { es: 'gas asfixiante', classes: ['2.2', '9'] },
  'compressed gas': { es: 'gas comprimido', classes: ['2.2'] },
  'hot material': { es: 'material caliente', classes: ['9'] },
  'toxic dust': { es: 'polvo tóxico', classes: ['9'] },
  'environmental hazard': { es: 'peligro ambiental', classes: ['9'] },
};

export type Hazard = keyof typeof HAZARDS;
export const HAZARD_NAMES = Object.keys(HAZARDS) as Hazard[];

/** Lower is graver. A number that is not listed could be anything, so it follows the poisons of the air. */
export function rankHazard(hazard: Hazard | null | undefined): number {
  return hazard ? HAZARD_NAMES.indexOf(hazard) : HAZARD_NAMES.indexOf('radioactive');
}

export const poisonsAir = (hazard: Hazard | null | undefined) =>
  rankHazard(hazard) <= rankHazard('toxic by inhalation');
