import { readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BusinessHours, Calendar, Closure } from '../../platform/calendar/calendar.js';
import { type HolidayLaw, holidayLawSchema } from '../../platform/calendar/holidays.js';
import { shipped } from '../../platform/files/shipped.js';
import { FileError, YamlFile } from '../../platform/files/yaml-file.js';
import { ID } from './fields.js';
import { readTown, type Town } from './town.js';
import { readProgram, SECTION_FILES } from './program.js';
import { townSchema } from './town-schema.js';

/** Changes to one town's file. Null leaves the file's own value, and closures add to the file's. */
export interface Amendments {
  town: string;
  office: string | null;
  businessHours: BusinessHours | null;
  closures: Closure[];
  publishOpen311: boolean | null;
}

/** The rules of every town that this installation knows. */
export class Rulebook {
  private constructor(readonly towns: Town[]) {}

  /** Reads the shipped files, and those in `configDir`, which add to them or replace them. */
  static load(configDir?: string): Rulebook {
    if (configDir && !isFolder(configDir)) {
      throw new FileError(`${configDir}: CONFIG_DIR is not a folder that exists`);
    }
    const filesOf = (kind: string) =>
      new Map([
        ...filesIn(shipped('config', kind)),
        ...(configDir ? filesIn(join(configDir, kind)) : []),
      ]);
    const calendarFiles = filesOf('calendars');
    const townFiles = new Map([
      ...filesIn(shipped('config', 'towns')),
      ...(configDir ? filesIn(configDir, join(configDir, 'towns')) : []),
    ]);
    const laws = new Map<string, HolidayLaw>();
    for (const [id, path] of calendarFiles)
      laws.set(id, YamlFile.read(path).parse(holidayLawSchema));
    const programFiles = filesOf('programs');
    const programs = new Map([...programFiles].map(([id, path]) => [id, readProgram(id, path)]));
    const read = [...townFiles].map(([id, path]) => {
      const file = YamlFile.read(path);
      return { id, file, written: file.parse(townSchema) };
    });
    // A file of one section is for the towns that name no program or, if all of them do, for all.
    const sections = [...programs].flatMap(([id, program]) => (SECTION_FILES[id] ? program : []));
    const isForAll = read.every(({ written }) => written.programs);
    const towns = read.map((town) =>
      readTown(
        town.id,
        town,
        { laws, programs },
        isForAll || !town.written.programs ? sections : [],
      ),
    );
    return new Rulebook(towns.sort((a, b) => a.name.localeCompare(b.name, 'en')));
  }

  /** These replace all earlier amendments. */
  amend(all: Amendments[]): void {
    for (const town of this.towns) {
      const { written, calendar } = town;
      const own = all.find((it) => it.town === town.id);
      town.office = own?.office ?? written.office;
      town.publishOpen311 = own?.publishOpen311 ?? written.publishOpen311;
      const settings = {
        ...calendar.settings,
        businessHours: own?.businessHours ?? written.businessHours,
        closures: [...(own?.closures ?? []), ...written.closures],
      };
      if (!isDeepStrictEqual(settings, calendar.settings)) town.calendar = new Calendar(settings);
    }
  }

  /** In any letter case. */
  find(typed: string): Town | undefined {
    const id = typed.toLowerCase();
    return this.towns.find((town) => town.id === id);
  }

  get(id: string): Town {
    const town = this.find(id);
    if (!town) throw new Error(`There is no town file for "${id.toLowerCase()}".`);
    return town;
  }
}

/** The paths of the folders' YAML files, by id. Hidden files are an editor's or the system's. */
function filesIn(...folders: string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const folder of folders.filter(isFolder)) {
    for (const name of readdirSync(folder).filter((each) => /^[^.].*\.ya?ml$/i.test(each))) {
      const path = join(folder, name);
      const id = parse(name).name.toLowerCase();
      if (!ID.test(id)) {
        throw new FileError(`${path}:1: name the file with letters, digits and hyphens only`);
      }
      const twin = files.get(id);
      if (twin) throw new FileError(`${path}:1: "${id}" is also defined by ${twin}: keep one`);
      files.set(id, path);
    }
  }
  return files;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
