import { LARGEST_FILE } from '../../../platform/attachments/read-file.js';
import { ErrorSummary, Files, Form, useFormState } from '../../../platform/web/forms/form.js';
import { useSay } from '../../../platform/web/translation.js';
import { MOST_PHOTOS } from './receipts.service.js';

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

/** The list is filled by assets/uploads.js, with these words. */
export function PhotoUpload({ action }: { action: string }) {
  const state = useFormState();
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
      <ul
        id="uploads"
        class="rows"
        aria-live="polite"
        data-largest={LARGEST_FILE}
        data-waiting={say('Waiting. Keep this page open.', 'En espera. Deje esta página abierta.')}
        data-sending={say('Sending. Keep this page open.', 'Enviando. Deje esta página abierta.')}
        data-retrying={say(
          'Not sent yet. Keep this page open, and we will keep trying.',
          'Aún no se ha enviado. Deje esta página abierta y seguiremos intentándolo.',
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
      <Form action={action} state={{ values: {}, errors: [] }} files>
        <PhotoField />
        <button class="button secondary">{say('Send the photos', 'Enviar las fotos')}</button>
      </Form>
    </div>
  );
}
