import { useSay } from '../../../platform/web/translation.js';
import { BaseMap } from './map.view.js';

/** Hidden until `assets/pin-map.js` fills it. The button is for those who cannot point. */
export function PinMap({ town }: { town?: string }) {
  const say = useSay();
  return (
    <div id="pin-map" hidden>
      <p class="hint">
        {say(
          'Tap the map where the spill is. With a keyboard, move the map with the arrow keys, and use the button below it.',
          'Toque el mapa donde está el derrame. Con un teclado, mueva el mapa con las flechas y use el botón de abajo.',
        )}
      </p>
      <BaseMap town={town} label={say('Map for the pin', 'Mapa para el marcador')} />
      <button type="button" class="button secondary small">
        {say('Put the pin in the middle', 'Poner el marcador en el centro')}
      </button>
    </div>
  );
}
