// What is in a field form and not yet saved. A phone reloads a page that was left for the camera or a
// call, so the form is kept on the device as it is filled in, with its photos.
import { make, smallButton, WHEN } from './field-list.js';
import { discardDraft, keepDraft, NOBODY, readDraft } from './field-queue.js';

/** Kept apart, so that typing a letter does not write the photos again. */
const [FIELDS, PHOTOS] = ['fields', 'photos'].map((part) => `${location.pathname} ${part}`);
const POSITION = ['latitude', 'longitude'];

/** An account's id. The page itself cannot say, since it may have been stored for someone else. */
const signedIn = () => /\bspillway-account=([^;]+)/.exec(document.cookie)?.[1] ?? NOBODY;

export class Draft {
  /** The refused entry that the form now holds. It keeps its id, time and position. */
  changing = null;
  isBegun = false;
  /** A file field forgets its last choice, and a camera gives one photo at a time. */
  #files = [];
  /** Everyone who has had a hand in it, since a device may be passed on with its form half filled. */
  #authors = new Set();
  #writing = Promise.resolve();
  #form;
  #place;
  #note = document.getElementById('draft');

  /** `place` is the form's list of outfalls or manholes, if it has one. */
  constructor(form, place) {
    this.#form = form;
    this.#place = place;
    form.addEventListener('input', ({ target }) => {
      const isPhoto = target.type === 'file';
      if (isPhoto) this.#showPhotos([...this.#files, ...target.files]);
      this.#keep(isPhoto);
    });
  }

  async read() {
    return { ...this.#readTyped(), photos: await this.#readPhotos() };
  }

  #readTyped() {
    const data = [...new FormData(this.#form)];
    const fields = data.filter(([, value]) => typeof value === 'string' && value !== '');
    return { fields, authors: [...this.#authors.add(signedIn())] };
  }

  #readPhotos() {
    // The bytes are copied, since a camera's own file may be gone by the time of sending.
    const copy = async (it) => ({ file: it.name, type: it.type, bytes: await it.arrayBuffer() });
    return Promise.all(this.#files.map(copy));
  }

  change(entry) {
    this.#fill(entry, entry);
    this.#keep(true);
  }

  async restore() {
    const kept = await readDraft(FIELDS).catch(() => null);
    const { photos = [] } = (kept && (await readDraft(PHOTOS))) ?? {};
    if (!kept || this.isBegun) return;
    this.#fill({ ...kept, photos }, kept.changing);
    const when = new Date(kept.typedAt).toLocaleString('en-US', WHEN);
    this.#note.replaceChildren(
      `The form holds what was typed on ${when}. It is not saved yet. `,
      smallButton('Empty the form', () => this.clear()),
    );
  }

  clear() {
    this.#empty();
    return this.#write(() => Promise.all([FIELDS, PHOTOS].map(discardDraft)));
  }

  #empty() {
    this.#form.reset();
    if (this.#place) this.#place.value = '';
    this.#showPhotos([]);
    this.#note.replaceChildren();
    this.#authors.clear();
    this.changing = null;
    this.isBegun = false;
  }

  #fill({ fields, photos, authors = [NOBODY] }, changing) {
    this.#empty();
    this.#authors = new Set(authors);
    for (const [name, value] of fields) {
      const control = this.#form.elements[name];
      if (!control || (!changing && POSITION.includes(name))) continue;
      if (control.type === 'checkbox') control.checked = true;
      else control.value = value;
      control.closest?.('details')?.setAttribute('open', '');
    }
    this.#showPhotos(photos.map(({ bytes, file, type }) => new File([bytes], file, { type })));
    this.changing = changing && { id: changing.id, savedAt: changing.savedAt };
    this.isBegun = true;
  }

  #showPhotos(files) {
    // Not by name alone: a phone's camera calls every photo "image.jpg".
    this.#files = [...new Map(files.map((it) => [`${it.size} ${it.name}`, it])).values()];
    const chosen = new DataTransfer();
    for (const file of this.#files) chosen.items.add(file);
    this.#form.elements.photos.files = chosen.files;
    const row = (file, index) => {
      const remove = () => {
        this.#showPhotos(this.#files.filter((it) => it !== file));
        this.#keep(true);
      };
      return make('li', {}, smallButton(`Remove photo ${index + 1}`, remove), ` ${file.name}`);
    };
    document.getElementById('field-photos').replaceChildren(...this.#files.map(row));
  }

  #keep(withPhotos) {
    this.isBegun = true;
    void this.#write(async () => {
      if (!this.isBegun) return;
      const { changing } = this;
      await keepDraft({ id: FIELDS, typedAt: Date.now(), changing, ...this.#readTyped() });
      if (withPhotos) await keepDraft({ id: PHOTOS, photos: await this.#readPhotos() });
    });
  }

  /** In order, so that a saved form never comes back. A device that keeps nothing still sends. */
  #write(step) {
    return (this.#writing = this.#writing.then(step).catch(() => null));
  }
}
