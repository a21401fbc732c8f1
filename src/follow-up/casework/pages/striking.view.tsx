import { RecordedStep } from '../../../cases/steps/step.view.js';
import { StrikeOut } from '../../../cases/strikes/strike.view.js';
import { spellMoment, spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { clip } from '../../../platform/text/plain-text.js';
import {
  type EntryName,
  entryPath,
  nameEntry,
  type StrikableEntry,
  whoMayStrike,
} from '../../../spills/entries/strikable-entries.js';
import type { SpillView } from '../../../spills/spill-views.service.js';

type Kind = StrikableEntry['kind'];

interface Props {
  view: SpillView;
  entry: EntryName & { id: string };
  /** The spill or linked report that it is on. */
  on: string;
}

export function StrikeEntry({ view, entry, on }: Props) {
  return (
    <StrikeOut
      path={entryPath(on, entry.id)}
      name={nameEntry(entry)}
      roles={whoMayStrike(entry.kind)}
      timeZone={view.town.calendar.timeZone}
    />
  );
}

/** What was struck out stays in sight, beside the entries of its kind that still count. */
export function StruckEntries({ view, kinds }: { view: SpillView; kinds: readonly Kind[] }) {
  const { timeZone } = view.town.calendar;
  const struck = view.struck.filter(({ kind }) => kinds.includes(kind));
  if (struck.length === 0) return null;
  return (
    <ul class="rows">
      {struck.map((entry) => (
        <RecordedStep
          title={[nameEntry(entry)]}
          details={[clip(entry.text, 2000), spellMomentOrDay(entry.at, timeZone)]}
          path={entryPath(entry.reference, entry.id)}
          roles={whoMayStrike(entry.kind)}
          strike={entry.strike}
          timeZone={timeZone}
        >
          {entry.kind === 'file' && (
            <a href={`/api/v1/spills/${entry.reference}/files/${entry.id}`}>Download it</a>
          )}
        </RecordedStep>
      ))}
    </ul>
  );
}

export function AgencyCalls({ view }: { view: SpillView }) {
  const { calls, town } = view;
  return (
    <>
      {calls.length > 0 && (
        <ul class="rows">
          {calls.map(({ id, reference, agency, calledAt }) => (
            <RecordedStep
              title={[`Call to ${town.otherAgencies[agency]?.name ?? agency}`]}
              details={[spellMoment(calledAt, town.calendar.timeZone)]}
              path={entryPath(reference, id)}
              roles={whoMayStrike('agency-call')}
              timeZone={town.calendar.timeZone}
            />
          ))}
        </ul>
      )}
      <StruckEntries view={view} kinds={['agency-call']} />
    </>
  );
}
