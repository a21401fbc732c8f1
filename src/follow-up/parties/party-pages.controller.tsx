import { Get, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { FirmTokens } from '../../cases/private-links/firm-tokens.service.js';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { Facts, Table } from '../../platform/web/display.js';
import { ExportLinks } from '../../platform/web/export-links.view.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { EditForm } from '../../platform/web/forms/edit-form.js';
import type { FormValues } from '../../platform/web/forms/form-state.js';
import { seeOther } from '../../platform/web/forms/form-submission.js';
import { named } from '../../platform/web/forms/options.js';
import { FilteredPageQuery, OlderLink, toSlice } from '../../platform/web/paging.js';
import { SearchForm } from '../../platform/web/search-form.view.js';
import { OnlyFor, StaffPage } from '../../platform/web/staff-page.js';
import { ContactErasure } from '../../records/retention/pages/erasure.view.js';
import { SpillSearch } from '../../spills/search/search.service.js';
import { SpillTable } from '../../spills/search/spill-table.view.js';
import { Directory } from '../../town/directory/directory.service.js';
import { TownField } from '../../town/directory/town-field.view.js';
import { findDuplicates } from '../../town/parties/duplicates.js';
import { Parties } from '../../town/parties/parties.service.js';
import { PartyFields } from '../../town/parties/party-fields.view.js';
import { mergePage, partyPage } from '../../town/parties/party.entity.js';
import { staffSitePath } from '../../town/sites/site.entity.js';
import { findPartyCases, PartyCases } from './party-cases.view.js';
import { PartyLink } from './party-link.view.js';

@StaffPages('staff/parties')
export class PartyPagesController {
  constructor(
    private readonly database: Database,
    private readonly parties: Parties,
    private readonly directory: Directory,
    private readonly search: SpillSearch,
    private readonly tokens: FirmTokens,
  ) {}

  @Get()
  async list(@Query() query: FilteredPageQuery, @Caller() staff: Staff) {
    const { q } = query;
    const rows = (await this.parties.list(staff, q, toSlice(query))).map(
      ({ id, name, kind, address, town }) => [
        <a href={partyPage(id)}>{name}</a>,
        kind && named(kind),
        address,
        this.directory.town(town).name,
      ],
    );
    return (
      <StaffPage title="Parties">
        <h1>Facilities and responsible parties</h1>
        <SearchForm action="/staff/parties" label="Name, address, phone or e-mail" q={q} />
        <Table
          label="Parties"
          columns={['Name', 'Site', 'Address', 'Town']}
          rows={rows}
          empty="None found."
        />
        <OlderLink {...query} shown={rows.length} words="More parties" />
        <ExportLinks list="parties" />
        <ActionForm
          roles={CASEWORKERS}
          action="/api/v1/parties"
          summary="Add a facility or party"
          button="Add"
        >
          <TownField towns={this.directory.listTowns(staff)} />
          <PartyFields others={await this.parties.choices(staff)} />
        </ActionForm>
      </StaffPage>
    );
  }

  @Get(':party')
  async show(
    @Param('party') id: string,
    @Query() { link }: FormValues,
    @Caller() staff: Staff,
    @Res({ passthrough: true }) response: Response,
  ) {
    const party = (await this.parties.follow(id, staff)) ?? (await this.parties.find(id, staff));
    if (party.id !== id) return seeOther(response, partyPage(party.id));
    const others = (await this.parties.choices({ towns: [party.town] })).filter(
      (it) => it.id !== id,
    );
    const twins = findDuplicates(others, { name: party.name });
    const town = this.directory.town(party.town);
    const spills = await this.search.page({ party: id }, staff, 500);
    return (
      <StaffPage title={party.name}>
        <p class="caption">{`${town.name} ${party.kind ? `${party.kind} facility` : 'party'}`}</p>
        <h1>{party.name}</h1>
        <div class="narrow">
          <Facts
            rows={[
              ['Mailing address', party.address],
              ['Contact', party.contactName],
              ['Mobile phone', party.phone && spellPhone(party.phone)],
              ['E-mail', party.email],
              ['Language', party.language === 'es' && 'Spanish'],
            ]}
          />
        </div>
        <EditForm
          roles={CASEWORKERS}
          action={`/api/v1/parties/${id}`}
          summary="Change these details"
          values={{ ...party }}
          button="Save"
        >
          <PartyFields others={others} verb="Merge it with" />
        </EditForm>
        <OnlyFor roles={CASEWORKERS}>
          <p>
            {twins.length > 0 && 'Another party has the same name. '}
            <a href={mergePage(id)}>Merge it with a duplicate</a>
          </p>
        </OnlyFor>
        {party.kind && (
          <p>
            <a href={staffSitePath(id)}>Site details, safety data sheets and poster</a>
          </p>
        )}
        <ContactErasure party={party} />
        <PartyLink party={party} url={await this.tokens.find(party)} done={link} />
        <p>
          <a href={`/api/v1/parties/${id}/binder`}>Binder of its site records (PDF)</a>
        </p>
        <h2>Spills</h2>
        <p class="hint">A spill is listed here once staff name or confirm this party on it.</p>
        <SpillTable spills={spills} towns={[town]} empty="No spills." />
        <PartyCases {...await findPartyCases(this.database.manager, id)} />
      </StaffPage>
    );
  }
}
