import {
  spellKind,
  spellMaterial,
  spellPlace,
  whatAndWhere,
} from '../../alerts/content/alert-content.js';
import { contentRows } from '../../alerts/content/content-rows.js';
import type { Incident } from '../../alerts/incident.entity.js';
import { spellMoment } from '../../platform/calendar/spell.js';
import { capitalized, clip, oneLine } from '../../platform/text/plain-text.js';
import { Facts } from '../../platform/web/display.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { SceneMaps, staffMapPath } from '../../town/maps/views/scene.view.js';
import type { Town } from '../../town/rulebook/town.js';
import type { SiteMatch } from '../../town/sites/match-sites.js';
import { SitesInBrief } from '../../town/sites/sites-at-spill.view.js';
import { spillPage } from '../spill.entity.js';

export function SheetLink({ reference }: { reference: string }) {
  return (
    <a class="button secondary small" href={`/staff/board/${reference}/sheet`}>
      One sheet to print
    </a>
  );
}

interface Props {
  incident: Incident;
  town: Town;
  now: Date;
  sites: SiteMatch[];
}

/** What a crew takes with it. */
export function SheetPage({ incident, town, now, sites }: Props) {
  const { content, caseId, standDown, closedRevision } = incident;
  const { timeZone } = town.calendar;
  const isOver = standDown?.stillActive.length === 0;
  const status = isOver ? 'Stood down' : closedRevision === null ? 'Active' : 'Closed';
  const fit = (words: string) => clip(oneLine(words), 70);
  return (
    <StaffPage title={`Spill ${caseId}`} styles={['scene']}>
      <div class="sheet">
        <p class="caption">
          {`${town.name} ${spellKind(town, content)} ${caseId}. ${status}, as of ${spellMoment(now, timeZone)}.`}
        </p>
        <h1>{capitalized(whatAndWhere(fit(spellMaterial(content)), fit(spellPlace(content))))}</h1>
        <p class="screen-only">
          Use your browser's Print command, or go to <a href={spillPage(caseId)}>the case</a> or{' '}
          <a href="/staff/board">the board</a>.
        </p>
        <SceneMaps scene={content} path={staffMapPath(town.id)} />
        <SitesInBrief matches={sites} timeZone={timeZone} />
        <Facts rows={contentRows(content, timeZone)} />
      </div>
    </StaffPage>
  );
}
