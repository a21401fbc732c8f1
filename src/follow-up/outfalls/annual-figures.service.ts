import { Injectable } from '@nestjs/common';
import { spellDay } from '../../platform/calendar/spell.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { ListedFiguresSought } from '../../records/annual-report/listed-figures.js';
import { CATCHMENT_STATUSES, isWet, judgeScreening, listEndings } from './outfall-status.js';
import { type ListedOutfall, OutfallStatuses } from './outfall-statuses.service.js';
import { spellWhere } from './pages/status.view.js';
import { nameOutfall, outfallPage } from './register/outfall.entity.js';

/** Each outfall, and each catchment, counts once in a year. */
@Injectable()
export class AnnualFigures {
  constructor(private readonly outfallStatuses: OutfallStatuses) {}

  @OnEvent(ListedFiguresSought)
  async count({ scope: { town, period }, figures }: ListedFiguresSought): Promise<void> {
    const outfalls = await this.outfallStatuses.searchNow([town], {});
    const isInYear = ({ at }: { at: Date }) => at >= period.from && at < period.until;
    const day = (at: Date) => spellDay(town.calendar.dateOf(at));
    const row = ({ outfall }: ListedOutfall, ...cells: string[]) => ({
      page: outfallPage(outfall),
      cells: [nameOutfall(outfall), spellWhere(outfall), ...cells],
    });
    figures.push(
      {
        id: 'outfalls-screened',
        label: 'Outfalls screened',
        columns: ['Outfall', 'Where', 'Screened', 'Signs of sewage'],
        rows: outfalls.flatMap((listed) => {
          const own = listed.history.screenings.filter((it) => !it.manhole && isInYear(it));
          const days = own.map(
            (it) => `${day(it.at)}${isWet(it.sample, town.program) ? ' (wet)' : ''}`,
          );
          const verdicts = own.map(({ sample }) => judgeScreening(sample, town.program));
          const signs = verdicts.includes('sewage')
            ? 'Yes'
            : verdicts.includes('undecided')
              ? 'Undecided'
              : 'No';
          return own.length > 0 ? row(listed, [...new Set(days)].join('; '), signs) : [];
        }),
      },
      {
        id: 'catchments-investigated',
        label: 'Catchments investigated',
        columns: ['Outfall', 'Where', 'Finished', 'How', 'Now'],
        rows: outfalls.flatMap((listed) => {
          const ending = listEndings(listed.history).findLast(isInYear);
          if (!ending) return [];
          const how = ending.spill
            ? `The source was removed, in ${ending.spill}`
            : 'Staff finished it';
          return row(listed, day(ending.at), how, CATCHMENT_STATUSES[listed.status].words);
        }),
      },
    );
  }
}
