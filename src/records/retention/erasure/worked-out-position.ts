import type { EntityManager } from 'typeorm';
import { spellCoordinates } from '../../../alerts/content/alert-content.js';
import { Incident } from '../../../alerts/incident.entity.js';
import type { Details } from '../../../platform/text/details.js';
import { Spill } from '../../../spills/spill.entity.js';
import { lookAround } from '../../../town/maps/look-around.js';
import { tokenize } from '../../../town/places/gazetteer/tokens.js';

const NOWHERE = { latitude: null, longitude: null };

const keysOf = (text: string) => tokenize(text).map(({ key }) => key);

/**
 * What the map made of an address gives the address away, however that was typed. If the address is
 * being erased, this takes the position with it, and returns the map's own spellings to erase too.
 */
export async function eraseWorkedOutPosition(
  manager: EntityManager,
  reference: string,
  person: Details,
): Promise<string[]> {
  const spill = await manager.findOneBy(Spill, { reference });
  if (!spill?.placement) return [];
  const { placement } = spill;
  const words = spill.location ?? spill.description ?? '';
  const kept = new Set(keysOf(String(person.takenFrom(words))));
  const gone = new Set(keysOf(words).filter((key) => !kept.has(key)));
  const labels = [placement, placement.conflict, ...placement.candidates]
    .flatMap((it) => it?.label ?? [])
    .filter((label) => keysOf(label).some((key) => gone.has(key)));
  if (labels.length === 0) return [];

  const isWorkedOut = placement.label !== null;
  const erased = isWorkedOut
    ? { ...NOWHERE, placement: null }
    : { placement: { ...placement, candidates: [], conflict: null } };
  await manager.update(Spill, reference, erased);
  const incident = await manager.findOneBy(Incident, { caseId: reference });
  if (incident) {
    const content = {
      ...incident.content,
      ...erased,
      ...(isWorkedOut && lookAround(null, NOWHERE)),
    };
    await manager.update(Incident, reference, { content });
  }
  // Staff who confirmed the point have put its coordinates in the history.
  const coordinates = isWorkedOut ? spellCoordinates(spill) : null;
  return coordinates ? [...labels, coordinates] : labels;
}
