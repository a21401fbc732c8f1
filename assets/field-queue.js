// What field forms have saved on this device. Each entry has its own id, by which the server knows a
// repeat, so it is safe to send one again whenever its reply may have been lost.
//
// An entry's state is `waiting`, `signed-out`, `refused`, `photos-refused` or `sent`.
const UNSENT = 'spillway-field-unsent';
const [ENTRIES, DRAFTS] = ['entries', 'drafts'];
const SENT_SHOWN_MS = 7 * 86_400_000;
const LONGEST_SEND_MS = 300_000;
const QUICK_SEND_MS = 20_000;
export const RETRY_MS = 15_000;
/** The author of what was typed with nobody signed in, or before authors were kept. */
export const NOBODY = 'nobody';

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('spillway-field');
    request.onupgradeneeded = () => {
      for (const name of [ENTRIES, DRAFTS])
        request.result.createObjectStore(name, { keyPath: 'id' });
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withStore(mode, use, name = ENTRIES) {
  const database = await openDatabase();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(name, mode, { durability: 'strict' });
    const request = use(transaction.objectStore(name));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

export const keep = (entry) => withStore('readwrite', (store) => store.put(entry));
export const discard = (id) => withStore('readwrite', (store) => store.delete(id));
export const keepDraft = (draft) => withStore('readwrite', (store) => store.put(draft), DRAFTS);
export const readDraft = (id) => withStore('readonly', (store) => store.get(id), DRAFTS);
export const discardDraft = (id) => withStore('readwrite', (store) => store.delete(id), DRAFTS);
export const isWaiting = ({ state }) => state === 'waiting' || state === 'signed-out';

/** The latest first. */
export async function list() {
  const entries = await withStore('readonly', (store) => store.getAll());
  // Lets every other staff page know cheaply whether it has anything to send.
  if (entries.some(({ state }) => state !== 'sent')) localStorage.setItem(UNSENT, 'yes');
  else localStorage.removeItem(UNSENT);
  return entries.sort((a, b) => b.savedAt - a.savedAt);
}

let sending = Promise.resolve();
let runs = 0;

/** In the order of saving. `changed` is called after each. One more run may wait, and no more. */
export function sendWaiting(changed) {
  if (runs > 1) return sending;
  runs += 1;
  const run = async () => {
    for (const entry of (await list()).reverse()) {
      if (entry.state === 'sent' && Date.now() - entry.sentAt > SENT_SHOWN_MS)
        await discard(entry.id);
      if (!isWaiting(entry)) continue;
      const after = await send(entry);
      if (!after) continue;
      await keep(after);
      await changed();
    }
  };
  sending = sending.then(run, run).finally(() => (runs -= 1));
  return sending;
}

/** Null where Spillway gave no answer. A network's own sign-in page also answers 200. */
async function send(entry) {
  const { id, name, action, savedAt, fields, photos, link, authors = [NOBODY] } = entry;
  const body = new FormData();
  for (const [field, value] of fields) body.append(field, value);
  body.set('id', id);
  for (const author of authors) body.append('authors', author);
  body.set('secondsAgo', Math.max(0, Math.round((Date.now() - savedAt) / 1000)));
  for (const { bytes, type, file } of photos)
    body.append('photos', new Blob([bytes], { type }), file);
  const signal = AbortSignal.timeout(photos.length > 0 ? LONGEST_SEND_MS : QUICK_SEND_MS);
  const headers = { Accept: 'application/json' };
  const response = await fetch(action, { method: 'POST', body, headers, signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);

  if (response?.ok && reply?.id === id) {
    const words = [...reply.outcome, ...reply.photosRefused];
    const sent = { id, name, savedAt, sentAt: Date.now(), words, link: reply.url ?? link };
    // What was typed leaves the device as soon as the town has it.
    if (reply.photosRefused.length === 0) return { ...sent, state: 'sent' };
    return { ...entry, ...sent, state: 'photos-refused' };
  }
  if (!reply?.code || response.status >= 500 || response.status === 429) return null;
  if (response.status === 401) return { ...entry, state: 'signed-out' };
  const reasons = reply.errors?.map(({ message }) => message) ?? [];
  return { ...entry, state: 'refused', words: reasons.length > 0 ? reasons : [reply.detail] };
}
