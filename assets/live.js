// Keeps the parts of a page that are marked `data-live` current, without moving the reader.
const EVERY_MS = 5000;

export async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(EVERY_MS) });
  // The link has been withdrawn, and its own page says so.
  if (response.status === 410) location.reload();
  if (!response.ok) throw new Error(`The page answered ${response.status}.`);
  const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
  document.title = fresh.title;
  for (const part of document.querySelectorAll('[data-live]')) {
    const next = fresh.getElementById(part.id);
    if (!next || gist(next) === gist(part)) continue;
    part.dataset.live = next.dataset.live;
    part.replaceChildren(...next.childNodes);
  }
}

const gist = (part) =>
  [
    part.dataset.live,
    part.querySelectorAll('img').length,
    part.querySelector('[aria-pressed=true]')?.value,
    part.textContent,
  ].join();

async function check() {
  if (document.hidden || !document.querySelector('[data-live]')) return;
  // With no signal the page stays as it is, and the next turn tries again.
  const isCurrent = await refresh().then(
    () => true,
    () => false,
  );
  for (const warning of document.querySelectorAll('[data-stale]')) warning.hidden = isCurrent;
}

setInterval(check, EVERY_MS);
document.addEventListener('visibilitychange', check);
