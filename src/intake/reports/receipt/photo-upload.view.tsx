import { Photo } from '../../../platform/attachments/photos.view.js';
import { LARGEST_FILE } from '../../../platform/attachments/read-file.js';
import type { FormState } from '../../../platform/web/forms/form-state.js';
import { ErrorSummary, Files, Form } from '../../../platform/web/forms/form.js';
import { useLanguage, useSay } from '../../../platform/web/translation.js';
import { Unconfirmed } from './receipt-additions.view.js';
import { MOST_PHOTOS, type Receipt, receiptIn } from './receipts.service.js';

const MB = LARGEST_FILE / 2 ** 20;

export function PhotoField() {
  const say = useSay();
  return (
    <Files
      name="photos"
      label={say('Add photos', 'Agregar fotos')}
      hint={say(
        `Only from a safe distance. Up to ${MOST_PHOTOS}, of ${MB} MB each.`,
        `Solo desde una distancia segura. Hasta ${MOST_PHOTOS}, de ${MB} MB cada una.`,
      )}
      accept="image/*,.heic,.heif"
      multiple
    />
  );
}

/** The scripts fill it, with these words. */
export function PhotoList({ id }: { id: 'chosen' | 'uploads' }) {
  const say = useSay();
  return (
    <ul
      id={id}
      class="photo-list"
      aria-live="polite"
      data-largest={LARGEST_FILE}
      data-waiting={say('Waiting. Keep this page open.', 'En espera. Deje esta página abierta.')}
      data-sending={say('Sending. Keep this page open.', 'Enviando. Deje esta página abierta.')}
      data-retrying={say(
        'Not confirmed yet. Keep this page open, and we will keep trying.',
        'Aún sin confirmar. Deje esta página abierta y seguiremos intentándolo.',
      )}
      data-most={MOST_PHOTOS}
      data-remove={say('Remove', 'Quitar')}
      data-many={say(
        `Not added: a report takes ${MOST_PHOTOS} photos. Remove another to make room.`,
        `No se agregó: un reporte admite ${MOST_PHOTOS} fotos. Quite otra para hacer lugar.`,
      )}
      data-full={say(
        'Not added: we have no room for photos just now. We have your report.',
        'No se agregó: ahora no tenemos espacio para fotos. Tenemos su reporte.',
      )}
      data-added={say('Added.', 'Agregada.')}
      data-large={say(
        `Not added: it is over the limit of ${MB} MB.`,
        `No se agregó: supera el límite de ${MB} MB.`,
      )}
      data-failed={say(
        'Not added. Please try it again.',
        'No se agregó. Por favor, inténtelo de nuevo.',
      )}
    />
  );
}

export function Gallery({ attachments, report }: Receipt) {
  const language = useLanguage();
  const say = useSay();
  const photos = attachments.filter(({ isPhoto }) => isPhoto);
  if (photos.length === 0) return null;
  return (
    <>
      <div class="photos">
        {photos.map(({ token }, index) => (
          <form
            method="post"
            action={receiptIn(language, report, `/photos/${token}/remove`)}
            data-in-place
          >
            <Photo token={token} number={index + 1} />
            <button class="button secondary">
              {say(`Remove photo ${index + 1}`, `Quitar la foto ${index + 1}`)}
            </button>
            <Unconfirmed />
          </form>
        ))}
      </div>
      <p class="hint screen-only">
        {say(
          "A photo that you remove leaves this page and the responders' page. The town keeps a copy in its record.",
          'Una foto que quite sale de esta página y de la de quienes responden. El municipio guarda una copia en su expediente.',
        )}
      </p>
    </>
  );
}

export function PhotoUpload({ action, state }: { action: string; state: FormState }) {
  const say = useSay();
  return (
    <div id="upload" class="screen-only">
      <ErrorSummary
        title={say(
          'We have your report, but not every file',
          'Tenemos su reporte, pero no todos los archivos',
        )}
        state={state}
      />
      <PhotoList id="uploads" />
      <Form action={action} state={{ values: {}, errors: [] }} files>
        <PhotoField />
        <button class="button secondary">{say('Send the photos', 'Enviar las fotos')}</button>
      </Form>
    </div>
  );
}
