import type { Tone } from '../../../platform/web/display.js';
import type { ListedOutfall } from '../outfall-statuses.service.js';
import { nameOutfall, outfallPage } from '../register/outfall.entity.js';
import { DueTag, spellDue, spellWhere } from './status.view.js';

/** A town that has just imported its layer has hundreds due, which must not bury the rest of Today. */
const MOST_LISTED = 5;

export function outfallsToScreen(outfalls: ListedOutfall[]) {
  const tone: Tone = outfalls.some(({ due }) => due?.state === 'overdue') ? 'bad' : 'busy';
  return {
    title: 'Outfalls to screen',
    tone,
    columns: ['Outfall', 'Where', 'When'],
    rows: outfalls.slice(0, MOST_LISTED).map(({ town, outfall, due }) => [
      <a class="job" href={outfallPage(outfall)}>{`Outfall ${nameOutfall(outfall)}`}</a>,
      spellWhere(outfall) || town.name,
      <span>
        <DueTag due={due} /> {spellDue(due)}
      </span>,
    ]),
    all: { count: outfalls.length, page: '/staff/outfalls?show=due' },
  };
}
