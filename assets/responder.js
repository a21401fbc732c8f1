// Sends an answer without leaving the page, so that a lost signal loses neither it nor the address.
import { refresh } from './live.js';

const form = document.querySelector('main form');
const outcome = document.getElementById('outcome');
const PATIENCE_MS = 10_000;

function say(words, tone) {
  Object.assign(outcome, { textContent: words, className: `status ${tone}`, hidden: false });
}

async function send(button) {
  const response = await fetch(button.formAction, {
    method: 'POST',
    headers: { Accept: 'application/json' },
    body: new URLSearchParams(new FormData(form, button)),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return null;
  const { errors, detail } = await response.json();
  return `Not saved. ${errors[0]?.message ?? detail}`;
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const note = form.note.value;
  say('Sending…', 'busy');
  const problem = await send(event.submitter).catch(
    () => 'We could not confirm that it was sent. Tap it again, or call dispatch.',
  );
  if (problem) return say(problem, 'busy');
  if (form.note.value === note) form.note.value = '';
  if (note) say('Your note was sent.', 'good');
  else outcome.hidden = true;
  await refresh().catch(() => say('It was sent, but this page could not be updated.', 'busy'));
});

form.note.addEventListener('input', () => (outcome.hidden = true));
