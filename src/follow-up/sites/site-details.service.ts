import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ReadFile } from '../../platform/attachments/read-file.js';
import { Database } from '../../platform/database/database.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { sha256 } from '../../platform/text/secrets.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import type { Party } from '../../town/parties/party.entity.js';
import { isAlreadyNamed } from '../../town/places/descriptions/same-place.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { KnownSites } from '../../town/sites/known-sites.job.js';
import { SafetySheet } from '../../town/sites/safety-sheet.entity.js';
import { Site } from '../../town/sites/site.entity.js';
import { MOST_MATERIALS, type SiteForm, stampOf, upTo } from './site-form.js';
import { SheetChanged, SiteSaved } from './site.events.js';

/** No vowels, so that it spells nothing, and nothing that looks like another character. */
const CODE_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const newCode = () =>
  upTo(8)
    .map(() => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length)))
    .join('');

const CHANGED_SINCE = {
  en: 'These details were changed after this page was opened. What you typed is still below: save again to use it, and choose any files again.',
  es: 'Estos datos cambiaron después de abrir esta página. Lo que escribió sigue abajo: guarde otra vez para usarlo, y vuelva a elegir los archivos.',
};

interface Saving {
  by: string;
  /** By the row of the form that each was chosen in. */
  files?: Map<number, ReadFile>;
  demo?: boolean;
}

@Injectable()
export class SiteDetails {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly maps: TownMaps,
    private readonly known: KnownSites,
  ) {}

  async of({ id: partyId }: Party) {
    const { manager } = this.database;
    const site = await manager.findOneBy(Site, { partyId });
    return { site, sheets: await manager.findBy(SafetySheet, { partyId }) };
  }

  async save(party: Party, form: SiteForm, saving: Saving): Promise<void> {
    const { id: partyId, town } = party;
    const { by, demo = false } = saving;
    const lastForm = sha256(JSON.stringify(form));
    await this.ledger.withTown(town, async (file) => {
      const before = await file.manager.findOneBy(Site, { partyId });
      const isRepeat = before?.lastForm === lastForm;
      if (!isRepeat && form.was !== stampOf(before)) throw new ConflictError(CHANGED_SINCE);
      const { address, contacts, shutOffs } = form;
      const { pinned, ...position } = this.place(town, form, before);
      const materials = mergeMaterials(form, before);
      const details = { address, ...position, contacts, shutOffs, materials };
      const own = { partyId, town, code: before?.code ?? newCode(), demo, pinned, lastForm };
      const site = isRepeat ? before : { ...details, ...own, checkedAt: file.now };
      // Even a repeat writes the row, which is how other instances learn of a new sheet.
      await file.manager.upsert(Site, site, ['partyId']);
      const changed = stampOf(site) !== stampOf(before);
      if (!isRepeat) file.record(SiteSaved, { party: partyId, changed }, { ...details, by });
      await saveSheets(file, site, form, saving);
    });
    await this.known.run();
  }

  /** A pin that was set for another address does not stay. */
  private place(town: string, { address, pin }: SiteForm, before: Site | null) {
    const isLeftBehind =
      before?.latitude === pin?.latitude &&
      before !== null &&
      !isAlreadyNamed(address, before.address) &&
      !isAlreadyNamed(before.address, address);
    if (pin && !isLeftBehind) return { ...pin, pinned: true };
    const { name } = this.rulebook.get(town);
    const match = this.maps.current(town)?.gazetteer?.locate(address, name).match;
    const { latitude = null, longitude = null } =
      match?.precision === 'street' ? {} : (match ?? {});
    return { latitude, longitude, pinned: false };
  }
}

/** One that someone else added meanwhile is not on this form, and stays. */
function mergeMaterials(form: SiteForm, before: Site | null): Site['materials'] {
  const all = new Map(before?.materials.map((it) => [it.id, it]));
  for (const { id, name, amount, keptAt, remove } of form.materials) {
    if (remove) all.delete(id);
    else all.set(id, { id, name, amount, keptAt });
  }
  if (all.size <= MOST_MATERIALS) return [...all.values()];
  throw new ConflictError({
    en: `A site may list ${MOST_MATERIALS} materials.`,
    es: `Un sitio puede tener hasta ${MOST_MATERIALS} materiales.`,
  });
}

async function saveSheets(file: CaseFile, site: Site, form: SiteForm, { by, files }: Saving) {
  const { partyId, town } = site;
  const sheets = await file.manager.findBy(SafetySheet, { partyId });
  for (const { id: materialId, row, remove, removeSheet } of form.materials) {
    const old = sheets.find((it) => it.materialId === materialId);
    const chosen = remove ? undefined : files?.get(row);
    const hash = chosen && sha256(chosen.original);
    if (hash ? hash === old?.sha256 : !remove && !removeSheet) continue;
    if (old) await file.manager.delete(SafetySheet, old.id);
    if (chosen && hash) {
      const sheet = { ...chosen, id: randomUUID(), partyId, town, materialId, sha256: hash };
      await file.manager.insert(SafetySheet, sheet);
      const event = old ? SheetChanged.replaced : SheetChanged.added;
      file.record(event, { party: partyId, sha256: hash }, { name: chosen.name, by });
    } else if (old) {
      file.record(
        SheetChanged.removed,
        { party: partyId, sha256: old.sha256 },
        { name: old.name, by },
      );
    }
  }
}
