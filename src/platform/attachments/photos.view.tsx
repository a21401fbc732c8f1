import { useSay } from '../web/translation.js';
import { type Attachment, photoPath } from './attachment.entity.js';

export function Photos({ attachments }: { attachments: Attachment[] }) {
  const say = useSay();
  const photos = attachments.filter(({ isPhoto }) => isPhoto);
  if (photos.length === 0) return null;
  return (
    <p class="photos">
      {photos.map(({ token }, index) => (
        <a href={photoPath(token)}>
          <img
            src={photoPath(token)}
            alt={say(`Photo ${index + 1} of the spill`, `Foto ${index + 1} del derrame`)}
            loading="lazy"
          />
        </a>
      ))}
    </p>
  );
}
