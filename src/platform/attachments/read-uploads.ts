import type { Request } from 'express';
import { readFile as readFromDisk } from 'node:fs/promises';
import pLimit from 'p-limit';
import type { FieldProblem } from '../errors/domain-error.js';
import type { Wording } from '../text/language.js';
import { clip, oneLine, plainText } from '../text/plain-text.js';
import { LARGEST_FILE, PHOTO_TYPES, readFile, type ReadFile } from './read-file.js';
import { MOST_BYTES, MOST_FILES, type Upload } from './spool.js';

type Kinds = 'photos' | 'photos-and-pdfs';

const MB = 2 ** 20;
const PHOTO_NAME = /\.(jpe?g|png|webp|gif|avif|tiff?|hei[cf])$/i;
const PDF_NAME = /\.pdf$/i;

/** Each completes a sentence that starts with the file's name. */
const FAULTS = {
  size: {
    en: `is over the limit of ${LARGEST_FILE / MB} MB`,
    es: `supera el límite de ${LARGEST_FILE / MB} MB`,
  },
  total: {
    en: `is past the limit of ${MOST_FILES} files or ${MOST_BYTES / MB} MB at a time`,
    es: `supera el límite de ${MOST_FILES} archivos o ${MOST_BYTES / MB} MB por envío`,
  },
  space: {
    en: 'does not fit in the storage space that is left',
    es: 'no cabe en el espacio que nos queda',
  },
  damaged: {
    en: 'is damaged or has too many pixels',
    es: 'está dañado o tiene demasiados píxeles',
  },
  photos: { en: 'is not a photo', es: 'no es una foto' },
  'photos-and-pdfs': { en: 'is neither a photo nor a PDF', es: 'no es una foto ni un PDF' },
  misnamed: {
    en: 'is not the kind of file that its name says',
    es: 'no es del tipo que indica su nombre',
  },
} satisfies Record<string, Wording>;

/** Other requests' files wait on disk, so memory does not grow with the number of uploaders. */
const oneRequestAtATime = pLimit(1);

/** For a `@TakesFiles` route. Slow for a large photo, so call it before any transaction opens. */
export function readUploads(
  request: Request,
  kinds: Kinds,
): Promise<{ read: ReadFile[]; refused: FieldProblem[] }> {
  return oneRequestAtATime(async () => {
    const read: ReadFile[] = [];
    const refused: FieldProblem[] = [];
    for (const upload of (request.files ?? []) as Upload[]) {
      const name = clip(oneLine(plainText(upload.originalname)), 255);
      const result =
        upload.over ?? vet(await readFile(name, await readFromDisk(upload.path)), kinds);
      if (typeof result === 'string') {
        const { en, es } = FAULTS[result];
        const message = {
          en: `“${name}” ${en}, so it was not added.`,
          es: `“${name}” ${es}, así que no se agregó.`,
        };
        refused.push({ field: upload.fieldname, message });
      } else read.push(result);
    }
    return { read, refused };
  });
}

/** One kind of photo under another's name is let through: phones convert and do not rename. */
function vet(file: ReadFile, kinds: Kinds): ReadFile | keyof typeof FAULTS {
  if (file.shown) return PDF_NAME.test(file.name) ? 'misnamed' : file;
  if (PHOTO_TYPES.test(file.type)) return 'damaged';
  if (kinds === 'photos' || file.type !== 'application/pdf') return kinds;
  return PHOTO_NAME.test(file.name) ? 'misnamed' : file;
}
