import { Body, Get, HttpStatus, Param, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { firmPath } from '../../cases/private-links/firm-link.entity.js';
import { PublicPages } from '../../platform/auth/access.guard.js';
import { Clock } from '../../platform/clock/clock.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { type Language, LANGUAGES } from '../../platform/text/language.js';
import { RequiredOneOf, Text } from '../../platform/web/fields.js';
import { seeOther } from '../../platform/web/forms/form-submission.js';
import { PageQuery } from '../../platform/web/paging.js';
import { pdfDownload } from '../../platform/web/pdf-download.js';
import { chooseLanguage } from '../../platform/web/translation.js';
import { RecordPapers } from '../../records/retention/site-records/record-papers.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { permitteePath } from '../permits/permit-cases.service.js';
import { FirmLinks, languageOf } from './firm-links.service.js';
import { FirmSpills } from './firm-spills.service.js';
import { FirmPage } from './firm.page.js';
import { LinkRequestPage } from './link-request.page.js';
import { OtherCases } from './other-cases.service.js';

class FirmQuery extends PageQuery {
  @Text() links?: string;
}

class LanguageInput {
  @RequiredOneOf(LANGUAGES) language!: Language;
}

const NOT_THEIRS = { en: 'Your page has no such thing.', es: 'Eso no está en su página.' };

const Token = () => Param('token');
const Reply = () => Res({ passthrough: true });

@PublicPages(firmPath(':token'))
export class FirmController {
  constructor(
    private readonly links: FirmLinks,
    private readonly spills: FirmSpills,
    private readonly others: OtherCases,
    private readonly papers: RecordPapers,
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {}

  @Get()
  async show(@Token() token: string, @Query() query: FirmQuery, @Reply() response: Response) {
    const firm = await this.links.open(token).catch((error: unknown) => {
      if (!(error instanceof NotFoundError)) throw error;
    });
    chooseLanguage(response, (firm && languageOf(firm.parties)) ?? undefined);
    if (!firm) {
      response.status(HttpStatus.NOT_FOUND);
      return <LinkRequestPage state="ended" />;
    }
    const { parties } = firm;
    const practice = await this.directory.inPractice();
    const holdings = {
      spills: await this.spills.of(parties, practice),
      permits: await this.others.permits(parties, practice),
      served: await this.others.served(parties, practice),
      now: this.clock.now(),
    };
    const towns = this.directory.listTowns({ towns: parties.map(({ town }) => town) });
    return (
      <FirmPage
        {...{ firm, holdings, towns }}
        page={query.page ?? 1}
        hasEnded={query.links === 'ended'}
      />
    );
  }

  @Get('binders/:party')
  async binderOfOne(@Token() token: string, @Param('party') id: string) {
    const party = (await this.links.open(token)).parties.find((it) => it.id === id);
    if (!party) throw new NotFoundError(NOT_THEIRS);
    return pdfDownload(await this.papers.binder(party));
  }

  @Get('binder.pdf')
  async binder(@Token() token: string) {
    const [first, ...others] = (await this.links.open(token)).parties;
    if (!first) throw new NotFoundError(NOT_THEIRS);
    return pdfDownload(await this.papers.binder(first, ...others));
  }

  @Get('permits/:reference')
  async permit(
    @Token() token: string,
    @Param('reference') id: string,
    @Reply() response: Response,
  ) {
    const { parties } = await this.links.open(token);
    const permits = await this.others.permits(parties, await this.directory.inPractice());
    const own = permits.find(({ permit }) => permit.reference === id)?.token;
    if (!own) throw new NotFoundError(NOT_THEIRS);
    return seeOther(response, permitteePath(own));
  }

  @Get('papers/:id')
  async paper(@Token() token: string, @Param('id') id: string) {
    const { parties } = await this.links.open(token);
    const served = await this.others.served(parties, await this.directory.inPractice());
    const found = served.find((it) => it.id === id);
    if (!found) throw new NotFoundError(NOT_THEIRS);
    const { paper, isInForce } = found;
    const mark = isInForce ? [] : [{ notice: 'This has been withdrawn.' }];
    return pdfDownload({ ...paper, blocks: [...mark, ...paper.blocks] });
  }

  @Post('language')
  async language(
    @Token() token: string,
    @Body() input: LanguageInput,
    @Reply() response: Response,
  ) {
    await this.links.chooseLanguage(await this.links.open(token), input.language);
    return seeOther(response, `${firmPath(token)}#link`);
  }

  @Post('end-others')
  async endOthers(@Token() token: string, @Reply() response: Response) {
    await this.links.endOthers(await this.links.open(token));
    return seeOther(
      response,
      `${firmPath(token)}?lang=${chooseLanguage(response)}&links=ended#link`,
    );
  }
}
