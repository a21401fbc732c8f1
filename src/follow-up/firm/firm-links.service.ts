import { Injectable } from '@nestjs/common';
import { FirmTokens } from '../../cases/private-links/firm-tokens.service.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { ForbiddenError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import type { Language } from '../../platform/text/language.js';
import { Party } from '../../town/parties/party.entity.js';
import { FirmLinkRevoked, LanguageChosen } from './firm.events.js';

/** Whoever holds one link. A party with a `kind` is a site. */
export interface Firm {
  token: string;
  parties: Party[];
  language: Language;
  /** The link went only to the contact's own address, and so it joins towns. */
  isMailed: boolean;
}

const NOT_MAILED = {
  en: 'Only a link that you asked for by e-mail can end the others.',
  es: 'Solo un enlace que haya pedido por correo puede anular los demás.',
};

export const languageOf = (parties: Party[]) => parties.find((it) => it.language)?.language;

@Injectable()
export class FirmLinks {
  constructor(
    private readonly tokens: FirmTokens,
    private readonly links: PrivateLinks,
    private readonly ledger: Ledger,
  ) {}

  /** Throws `NotFoundError` for a link that has ended. */
  async open(token: string): Promise<Firm> {
    const { link, parties } = await this.tokens.open(token);
    return { token, parties, language: languageOf(parties) ?? 'en', isMailed: !link.town };
  }

  async chooseLanguage({ parties }: Firm, language: Language): Promise<void> {
    for (const { id, town } of parties) {
      await this.ledger.withTown(town, async (file) => {
        const { name, version, ...party } = await file.manager.findOneByOrFail(Party, { id });
        if (party.language === language) return;
        await file.manager.update(Party, id, { language, version: version + 1 });
        file.record(LanguageChosen, { party: id, language }, { name });
      });
    }
  }

  /** Ends every link to the party's page, as far as its own town goes. */
  async revoke(party: Party, by: string): Promise<void> {
    const opened = await this.ledger.withTown(party.town, (file) => {
      file.record(FirmLinkRevoked, { party: party.id }, { name: party.name, by });
      return this.tokens.revoke(party, file.manager);
    });
    await this.replaceCaseLinks(opened, by);
  }

  /** For a firm whose link has got out. Asking for a link ends none, since anyone can ask. */
  async endOthers({ token, parties, isMailed }: Firm): Promise<void> {
    if (!isMailed) throw new ForbiddenError(NOT_MAILED);
    if (!(await this.tokens.endAllBut(token))) return;
    const by = 'The party';
    for (const { id, town, name } of parties) {
      await this.ledger.withTown(town, (file) => {
        file.record(FirmLinkRevoked, { party: id }, { name, by });
        return Promise.resolve();
      });
    }
    await this.replaceCaseLinks(parties, by);
  }

  /** The firm's page leads to each permit's own link, and a spill's own link opens the binder. */
  private async replaceCaseLinks(parties: Party[], by: string): Promise<void> {
    for (const { id } of parties) await this.links.replace(id, by);
  }
}
