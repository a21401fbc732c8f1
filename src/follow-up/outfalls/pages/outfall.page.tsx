import { CaseLink } from '../../../cases/case-link.view.js';
import { StrikeOut } from '../../../cases/strikes/strike.view.js';
import { CASEWORKERS, RESPONDERS } from '../../../platform/auth/staff.js';
import { spellDay, spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { spellNumber } from '../../../platform/text/plain-text.js';
import { Facts, Table, Tag } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Input, Select } from '../../../platform/web/forms/form.js';
import { toOptions } from '../../../platform/web/forms/options.js';
import { OnlyFor, StaffPage } from '../../../platform/web/staff-page.js';
import { suggestsSpill } from '../../../spills/entries/sample.js';
import { spellSpot } from '../../../town/places/geometry.js';
import { ResultsForm, SampleTag, spellSample, spellSource } from '../../field/fields.view.js';
import { isWet, judgeScreening } from '../outfall-status.js';
import type { OutfallView } from '../outfall-views.service.js';
import { outfallApi, RANKS } from '../register/outfall.entity.js';
import type { Screening } from '../screenings/screening.entity.js';
import { CatchmentSection } from './catchment.view.js';
import { CatchmentTag, DueTag, roundPage, spellDue, spellRank } from './status.view.js';

export function OutfallPage({ view }: { view: OutfallView }) {
  const { town, outfall, due, status, spills } = view;
  const title = outfall.name ? `Outfall ${outfall.name}` : 'An outfall with no id';
  return (
    <StaffPage title={title} styles={['scene']}>
      <p class="caption">{[town.name, outfall.waterBody].filter(Boolean).join(', ')}</p>
      <h1>{title}</h1>
      <p class="tags">
        <DueTag due={due} />
        <CatchmentTag status={status} />
      </p>
      {!outfall.onMap && (
        <p class="panel">
          The town's map no longer has this outfall in service. Its history is kept.
        </p>
      )}
      {due?.why === 'removal' && (
        <p>To confirm the removal, screen it in dry weather, and test any flow.</p>
      )}
      {status === 'to-investigate' && view.catchment && (
        <p>
          <a href="#trace">Look for the source upstream</a>
        </p>
      )}
      {outfall.onMap && (
        <OnlyFor roles={RESPONDERS}>
          <p>
            <a class="button" href={`${roundPage(town.id)}?outfall=${outfall.id}`}>
              Screen it
            </a>
          </p>
        </OnlyFor>
      )}
      <Particulars view={view} />
      <Entries view={view} />
      <CatchmentSection view={view} />
      <h2>Spills</h2>
      <Table
        label="Spills"
        columns={['Case', 'What and where', 'Reported', 'Status']}
        rows={spills.latest.map(({ reference, material, location, receivedAt, closedAt }) => [
          <CaseLink reference={reference} kind="spill" />,
          [material, location].filter(Boolean).join(', '),
          spellMomentOrDay(receivedAt, town.calendar.timeZone),
          closedAt ? 'Closed' : 'Open',
        ])}
        empty="None was found here, and the map traces none to it."
      />
      {spills.count > spills.latest.length && (
        <p class="hint">{`These are the latest of ${spellNumber(spills.count)}.`}</p>
      )}
    </StaffPage>
  );
}

function Particulars({ view: { town, outfall, screenedOn, due } }: { view: OutfallView }) {
  const { street, imported, rank } = outfall;
  const rules = town.program.outfalls;
  const rule = due?.why === 'removal' ? rules?.afterRemoval : rules?.screenEvery;
  const layerDiffers = rank && imported.rankAsWritten && imported.rank !== rank;
  return (
    <>
      <Facts
        rows={[
          ['Where', [street, spellSpot(outfall)].filter(Boolean).join(', at ')],
          ['Water', outfall.waterBody ?? 'Not named'],
          ['Pipe', imported.pipe],
          [
            'Rank',
            `${spellRank(outfall)}${layerDiffers ? ` (the layer says “${imported.rankAsWritten ?? ''}”)` : ''}`,
          ],
          ['Why', rank ? outfall.rankReason : imported.reason],
          [
            'Last screened in dry weather',
            screenedOn
              ? `${spellDay(screenedOn)}${screenedOn === imported.screenedOn ? ', by the layer' : ''}`
              : 'Never',
          ],
          [
            'Next screening',
            `${spellDue(due)} (${rule ? spellSource(rule) : 'the town’s file sets no date'})`,
          ],
        ]}
      />
      <ActionForm
        roles={CASEWORKERS}
        action={`${outfallApi(outfall)}/rank`}
        summary="Change the rank"
        values={{ rank }}
        button="Save the rank"
      >
        <Select name="rank" label="Rank" options={toOptions(RANKS, 'As the layer has it')} />
        <Input name="reason" label="Why?" />
      </ActionForm>
    </>
  );
}

function Entries({ view }: { view: OutfallView }) {
  const { town, outfall, screenings, investigations, strikes } = view;
  const { timeZone } = town.calendar;
  const entries = [...investigations, ...screenings].sort(
    (a, b) => b.at.getTime() - a.at.getTime(),
  );
  return (
    <>
      <h2>Screenings and checks</h2>
      {entries.length === 0 && <p class="hint">None is recorded yet.</p>}
      <ul class="rows">
        {entries.map((entry) => {
          const screening = 'sample' in entry ? entry : null;
          const what = !screening
            ? 'Investigation finished'
            : screening.manhole
              ? `Manhole ${screening.manhole}`
              : 'Screening';
          const name = `${what}, ${spellMomentOrDay(entry.at, timeZone)}`;
          const path = `${outfallApi(outfall)}/entries/${entry.id}`;
          return (
            <li>
              <div>
                <strong>{entry.struckAt ? <s>{name}</s> : name}</strong>{' '}
                {screening ? (
                  <Found view={view} screening={screening} />
                ) : (
                  <p class="typed">{entry.notes}</p>
                )}
                <p class="hint">{`Entered by ${entry.enteredBy}`}</p>
                {screening && !entry.struckAt && <ResultsForm {...{ path, name }} />}
              </div>
              <StrikeOut
                {...{ path, name, timeZone }}
                roles={screening ? RESPONDERS : CASEWORKERS}
                strike={
                  entry.struckAt
                    ? (strikes.get(entry.id) ?? { id: entry.id, at: entry.struckAt })
                    : undefined
                }
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Found({ view, screening }: { view: OutfallView; screening: Screening }) {
  const { id, sample, notes, spill, struckAt } = screening;
  const { program } = view.town;
  const verdict = judgeScreening(sample, program);
  const photos = view.photos.filter(({ screeningId }) => screeningId === id);
  return (
    <>
      {!struckAt && (
        <>
          <SampleTag sample={sample} />
          {verdict === 'clear' && <Tag tone="good">No signs of sewage</Tag>}
          {verdict === 'undecided' && !sample.undecided && (
            <Tag tone="busy">Flow not tested</Tag>
          )}{' '}
          {suggestsSpill(sample) && <Tag tone="bad">Oil or chemicals</Tag>}{' '}
          {isWet(sample, program) && <Tag tone="quiet">Wet weather</Tag>}
        </>
      )}
      <p class="typed">{[spellSample(sample), notes].filter(Boolean).join('\n')}</p>
      {spill && (
        <p>
          On case <CaseLink reference={spill} kind="spill" />
        </p>
      )}
      {photos.length > 0 && (
        <p class="photos">
          {photos.map((photo, index) => (
            <a href={`/staff/outfall-photos/${photo.id}`}>
              <img
                src={`/staff/outfall-photos/${photo.id}`}
                alt={`Photo ${index + 1}`}
                loading="lazy"
              />
            </a>
          ))}
        </p>
      )}
    </>
  );
}
