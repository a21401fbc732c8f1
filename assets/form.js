// Sends the report form by itself, again and again under one key if need be, and its photos after.
import { discardDraft, restoreDraft, saveDraft, valuesOf } from './draft.js';
import { locate, setPosition, showPosition } from './locate.js';
import { pause } from './pause.js';
import { offerUploads, upload } from './uploads.js';

const RETRY_MS = 5000;
const GIVE_UP_MS = 15_000;
const byId = (id) => document.getElementById(id);

let form;
let state = 'typing';

function remember() {
  if (state !== 'sent') saveDraft(form, state === 'sending');
}

/** Runs again on the form that comes back with a refusal. */
function enhance() {
  form = document.querySelector('main form');
  for (const part of form.querySelectorAll('[data-scripted]')) part.hidden = false;
  showPosition(form);
  form.addEventListener('input', remember);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (state === 'typing') send();
    else if (!byId('unsent').hidden) byId('unsent').focus();
  });
  byId('locate').addEventListener('click', () => locate(form, remember));
  byId('unlocate').addEventListener('click', () => {
    setPosition(form, null);
    remember();
    byId('locate').focus();
  });
  byId('discard').addEventListener('click', () => {
    state = 'sent';
    discardDraft();
    location.replace(location.pathname + location.search);
  });
}

async function send() {
  state = 'sending';
  remember();
  byId('sending').textContent = byId('sending').dataset.words;
  let answer;
  while (!(answer = await post().catch(() => null))) {
    byId('sending').textContent = '';
    if (byId('unsent').hidden) reveal(byId('unsent'));
    remember();
    await pause(RETRY_MS);
  }
  const { photos } = form.elements;
  if (answer.receipt) return openReceipt(answer.receipt, [...photos.files]);

  show(answer.page);
  // A file chooser cannot be filled in from a page, so the one that holds the photos moves over.
  byId('photos').replaceWith(photos);
  enhance();
  state = 'typing';
  remember();
  document.querySelector('.error-summary').focus();
}

/** The receipt's address, the form with its errors, or null where another try may do better. */
async function post() {
  const response = await fetch(form.action, {
    method: 'POST',
    headers: { Accept: 'application/json' },
    body: new URLSearchParams(valuesOf(form)),
    signal: AbortSignal.timeout?.(GIVE_UP_MS),
  });
  // A network's own sign-in page also answers 200, and must not pass for ours.
  if (response.ok) return response.json().then(({ receipt }) => receipt && { receipt });
  if (response.status >= 500 || response.status === 408) return null;
  const page = await pageOf(response);
  if (page.getElementById('unsent')) return { page };
  // Some other refusal, which the browser can show as a page. The draft is kept.
  saveDraft(form, false);
  form.submit();
  return new Promise(() => undefined);
}

async function openReceipt(receipt, photos) {
  state = 'sent';
  discardDraft();
  if (photos.length === 0) return location.replace(receipt);

  // Leaving this document would lose the photos, so the receipt is brought into it.
  history.replaceState(null, '', receipt);
  form.hidden = byId('unsent').hidden = byId('restored').hidden = true;
  byId('sending').textContent = '';
  reveal(byId('sent'));
  let page;
  while (!(page = await fetch(receipt).then(pageOf, () => null))?.getElementById('uploads')) {
    await pause(RETRY_MS);
  }
  show(page);
  scrollTo(0, 0);
  document.querySelector('h1').focus();
  offerUploads();
  upload(photos);
  // Beside the reference, where the reader is looking and will see that they are still going.
  document.querySelector('.call-911').after(byId('uploads'));
}

async function pageOf(response) {
  const html = await response.text().catch(() => '');
  return new DOMParser().parseFromString(html, 'text/html');
}

function show(page) {
  document.title = page.title;
  document.body.replaceWith(page.body);
}

function reveal(notice) {
  notice.hidden = false;
  notice.focus();
}

enhance();
const draft = !document.querySelector('.error-summary:not([hidden])') && restoreDraft(form);
if (draft) {
  showPosition(form);
  byId('restored').hidden = false;
  if (draft.sending) send();
}
