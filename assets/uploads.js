// Sends a receipt's photos one at a time, showing how each is going and trying again when it must.
import { refresh } from './live.js';
import { pause } from './pause.js';

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60_000;
const STALLED_MS = 90_000;

let queue = Promise.resolve();
let unsent = 0;

export function offerUploads() {
  const form = document.querySelector('#upload form');
  if (!form) return;
  form.querySelector('button').hidden = true;
  form.elements.photos.addEventListener('change', ({ target }) => {
    upload([...target.files]);
    target.value = '';
    form.before(document.getElementById('uploads'));
  });
}

export function upload(files) {
  const list = document.getElementById('uploads');
  for (const file of files) {
    const row = addRow(list, file.name);
    unsent += 1;
    queue = queue.then(async () => {
      const refusal = await deliver(file, row, list.dataset);
      unsent -= 1;
      row.progress.remove();
      row.status.textContent = refusal ?? list.dataset.added;
      row.status.classList.toggle('error', refusal !== null);
      refresh().catch(() => undefined);
    });
  }
}

function addRow(list, fileName) {
  const [item, name, progress, status] = ['li', 'strong', 'progress', 'p'].map((tag) =>
    document.createElement(tag),
  );
  name.textContent = fileName;
  progress.setAttribute('aria-label', fileName);
  progress.value = 0;
  status.textContent = list.dataset.waiting;
  item.append(name, progress, status);
  list.append(item);
  return { progress, status };
}

/** Null once the photo is in, or else why it was refused. One that arrives twice is kept once. */
async function deliver(file, row, words) {
  if (file.size > Number(words.largest)) return words.large;
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
    // A file that has left the device fails just as a lost connection does, but for ever.
    if (
      !(await file
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => null))
    )
      return words.failed;
    row.status.textContent = words.sending;
    const { status, response } = await post(file, row.progress);
    if (response?.added) return null;
    if (status >= 400 && status < 500 && status !== 408 && status !== 429) {
      return response?.errors?.[0]?.message ?? words.failed;
    }
    row.status.textContent = words.retrying;
    await pause(wait);
  }
}

/** fetch cannot say how much has gone. */
function post(file, progress) {
  const body = new FormData();
  body.append('photos', file);
  const request = new XMLHttpRequest();
  let stalled;
  const watch = () => {
    clearTimeout(stalled);
    stalled = setTimeout(() => request.abort(), STALLED_MS);
  };
  request.open('POST', document.querySelector('#upload form').action);
  request.setRequestHeader('Accept', 'application/json');
  request.responseType = 'json';
  request.upload.addEventListener('progress', ({ loaded, total }) => {
    progress.value = loaded / total;
    watch();
  });
  return new Promise((resolve) => {
    request.addEventListener('loadend', () => resolve(request));
    watch();
    request.send(body);
  });
}

addEventListener('beforeunload', (event) => {
  if (unsent > 0) event.preventDefault();
});
offerUploads();
