import { useSay } from '../web/translation.js';
import { type Attachment, photoPath } from './attachment.entity.js';

export function Photos({ attachments }: { attachments: Attachment[] }) {
  const photos = attachments.filter(({ isPhoto }) => isPhoto);
  if (photos.length === 0) return null;
  return (
    <p class="photos">
      {photos.map(({ token }, index) => (
        <Photo token={token} number={index + 1} />
      ))}
    </p>
  );
}

export function Photo({ token, number }: { token: string; number: number }) {
  const alt = useSay()(`Photo ${number} of the spill`, `Foto ${number} del derrame`);
  return (
    <a href={photoPath(token)}>
      <img src={photoPath(token)} alt={alt} loading="lazy" />
    </a>
  );
}
