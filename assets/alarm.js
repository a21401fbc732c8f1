// The board's alarm. It is made here, not loaded, so that it still sounds with no connection.
const audio = new AudioContext();
const button = document.getElementById('sound');
let sounding = false;

function beep() {
  if (audio.state !== 'running') return;
  const tone = audio.createOscillator();
  const volume = new GainNode(audio, { gain: 0.3 });
  tone.type = 'square';
  tone.frequency.setValueAtTime(880, audio.currentTime);
  tone.frequency.setValueAtTime(660, audio.currentTime + 0.25);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

// A browser keeps a page silent until someone has touched it, so the page has to say so.
const showState = () => (button.hidden = audio.state === 'running');
audio.addEventListener('statechange', showState);
showState();
for (const touch of ['click', 'keydown']) addEventListener(touch, () => audio.resume());
button.addEventListener('click', () => audio.resume().then(beep));
setInterval(() => sounding && beep(), 1500);

export function sound(on) {
  if (on && !sounding) beep();
  sounding = on;
}
