import { Calendar } from '../../src/platform/calendar/calendar.js';
import { holidayLawSchema } from '../../src/platform/calendar/holidays.js';
import { shipped } from '../../src/platform/files/shipped.js';
import { YamlFile } from '../../src/platform/files/yaml-file.js';

const massachusetts = YamlFile.read(shipped('config/calendars/massachusetts.yaml')).parse(
  holidayLawSchema,
);

/** A Massachusetts town's calendar, with any part of it or of its holiday law changed. */
export function calendarWith({ timeZone = 'America/New_York', closed = [], law = {} } = {}) {
  return new Calendar({
    timeZone,
    law: holidayLawSchema.parse({ ...massachusetts, ...law }),
    closures: closed.map((date) => ({ date })),
    businessHours: { opens: '08:00', closes: '16:00' },
  });
}
