// Keeps the parts of a page that are marked `data-live` current, without moving the reader.
const EVERY_MS = 5000;

export async function refresh() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(EVERY_MS) });
  if (!response.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const part of document.querySelectorAll('[data-live]')) {
    const next = fresh.getElementById(part.id);
    if (next && gist(next) !== gist(part)) part.replaceChildren(...next.childNodes);
  }
}

const gist = (part) => `${part.querySelectorAll('img').length} ${part.textContent}`;

setInterval(() => {
  // With no signal the page stays as it is, and the next turn tries again.
  if (!document.hidden && document.querySelector('[data-live]')) refresh().catch(() => undefined);
}, EVERY_MS);
