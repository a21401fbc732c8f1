import { HttpStatus, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import QRCode from 'qrcode';
import { readUploads } from '../../platform/attachments/read-uploads.js';
import {
  type FieldProblem,
  InvalidInputError,
  NotFoundError,
} from '../../platform/errors/domain-error.js';
import { Settings } from '../../platform/settings/settings.js';
import { clip, oneLine, plainText } from '../../platform/text/plain-text.js';
import type { FormSubmission } from '../../platform/web/forms/form-submission.js';
import { Directory } from '../../town/directory/directory.service.js';
import { findOwner } from '../../town/directory/hotlines.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import type { Party } from '../../town/parties/party.entity.js';
import { posterPath } from '../../town/sites/site.entity.js';
import { PosterPage } from './poster.page.js';
import { SiteDetails } from './site-details.service.js';
import { readSiteForm } from './site-form.js';
import { type Outcome, SitePage } from './site.page.js';

/** One site, as its firm or a member of staff has reached it. */
export interface SiteVisit {
  party: Party;
  path: string;
  back: string;
  by: string;
}

export function requireSite(party: Party | undefined): Party {
  if (party?.kind) return party;
  throw new NotFoundError({ en: 'There is no such site.', es: 'Este sitio no existe.' });
}

/** What the firm's pages and the staff's have in common. */
@Injectable()
export class SitePages {
  constructor(
    private readonly details: SiteDetails,
    private readonly directory: Directory,
    private readonly maps: TownMaps,
    private readonly settings: Settings,
  ) {}

  /** `saved` is in the address after a save, and lists the materials whose sheets came with it. */
  show(visit: SiteVisit, saved: unknown) {
    return this.page(
      visit,
      typeof saved === 'string' ? { added: saved.split(','), refused: [] } : null,
    );
  }

  async save(visit: SiteVisit, submission: FormSubmission, language = 'en') {
    const { request, response, values } = submission;
    const chosen = listChosen(request);
    const { form, errors } = readSiteForm(values, [...chosen.keys()]);
    const notAdded = (field: string) => refuseFile(field, chosen.get(field) ?? '');
    if (errors.length > 0)
      throw new InvalidInputError([...errors, ...[...chosen.keys()].map(notAdded)]);

    const { read, refused } = await readUploads(request, 'photos-and-pdfs');
    const fields = [...chosen.keys()].filter((it) => !refused.some(({ field }) => field === it));
    const [files, added] = [new Map<number, (typeof read)[number]>(), [] as string[]];
    for (const [index, field] of fields.entries()) {
      const material = form.materials.find(({ row, remove }) => field === `sheet${row}` && !remove);
      const file = read[index];
      if (material && file) {
        files.set(material.row, file);
        added.push(material.id);
      } else refused.push(notAdded(field));
    }
    // A sheet is not given up for a replacement that was refused.
    for (const it of form.materials)
      it.removeSheet &&= !refused.some(({ field }) => field === `sheet${it.row}`);
    await this.details.save(visit.party, form, { by: visit.by, files });
    if (refused.length === 0)
      return submission.redirect(`${visit.path}?lang=${language}&done=${added.join()}`);
    response.status(HttpStatus.OK);
    return this.page(visit, { added, refused });
  }

  async poster({ party, path }: SiteVisit) {
    const { site } = await this.details.of(party);
    if (!site) {
      throw new NotFoundError({
        en: "Save the site's address first, and then print its poster.",
        es: 'Guarde primero la dirección del sitio, y luego imprima su cartel.',
      });
    }
    const town = this.directory.town(party.town);
    const rosters = await this.directory.rosters();
    const shared = this.settings.twilio?.from ?? null;
    const own = rosters.find((it) => it.town === town.id)?.hotline;
    const hotline = own ?? (findOwner(rosters, shared)?.town === town.id ? shared : null);
    const link = this.settings.link(posterPath(site.code));
    // With the town, a poster that outlives its site still opens the right town's form.
    const code = await QRCode.toString(`${link}?town=${town.id}`, {
      type: 'svg',
      errorCorrectionLevel: 'Q',
    });
    return <PosterPage {...{ party, site, town, hotline, link, code }} back={path} />;
  }

  private async page({ party, path, back }: SiteVisit, outcome: Outcome | null) {
    const town = this.directory.town(party.town);
    const isMapped = Boolean(this.maps.current(town.id)?.publicGazetteer);
    const details = await this.details.of(party);
    return <SitePage {...{ party, town, path, back, outcome, isMapped }} {...details} />;
  }
}

/** The name of the file in each field, in the order in which they came. */
function listChosen({ files = [] }: Request): Map<string, string> {
  const uploads = files as Express.Multer.File[];
  const chosen = new Map(uploads.map((it) => [it.fieldname, it.originalname]));
  if (chosen.size === uploads.length) return chosen;
  throw new InvalidInputError([{ field: 'sheet0', message: 'Send one sheet for each material.' }]);
}

function refuseFile(field: string, typed: string): FieldProblem {
  const name = clip(oneLine(plainText(typed)), 255);
  const message = {
    en: `“${name}” was not added, because its material was not saved. Choose it again.`,
    es: `“${name}” no se agregó, porque su material no se guardó. Vuelva a elegirlo.`,
  };
  return { field, message };
}
