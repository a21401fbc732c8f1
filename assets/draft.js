// What has been typed into the report form, kept on this device until it is sent.
const NAME = 'spillway-draft';
// Long enough to walk to a signal, and short enough not to greet the device's next user.
const LASTS_MS = 60 * 60 * 1000;

/** A browser that refuses storage gets no draft, and the form works as before. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function valuesOf(form) {
  return Object.fromEntries([...new FormData(form)].filter(([name]) => name !== 'photos'));
}

/** `sending` means that Send has been pressed, so a reload should carry on trying. */
export function saveDraft(form, sending) {
  const draft = { values: valuesOf(form), sending, savedAt: Date.now() };
  withStorage((storage) => storage.setItem(NAME, JSON.stringify(draft)));
}

export function discardDraft() {
  withStorage((storage) => storage.removeItem(NAME));
}

/** Fills the form in from the draft, and returns the draft if there was one. */
export function restoreDraft(form) {
  const draft = withStorage((storage) => JSON.parse(storage.getItem(NAME)));
  if (!draft || Date.now() - draft.savedAt > LASTS_MS) return discardDraft();
  for (const control of form.elements) {
    const value = draft.values[control.name];
    if (!value) continue;
    if (['radio', 'checkbox'].includes(control.type)) control.checked = control.value === value;
    else control.value = value;
    control.closest('details')?.setAttribute('open', '');
  }
  return draft;
}
