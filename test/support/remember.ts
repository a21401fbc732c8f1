import { EventEmitter } from 'node:events';

/**
 * Notes all that these objects hold in memory, however deep, and returns a function that puts it
 * back. It does not look inside `others`, nor inside a server or socket that one of them holds.
 */
export function remember(objects, others = []) {
  const seen = new Set([...objects, ...others]);
  const undoers = [];

  const note = (object) => {
    if (object instanceof Map || object instanceof Set) {
      const entries = [...object.entries()];
      undoers.push(() => {
        object.clear();
        for (const [key, value] of entries) {
          if (object instanceof Map) object.set(key, value);
          else object.add(value);
        }
      });
      return [...object.values()].forEach(visit);
    }
    const fields = { ...object, ...(Array.isArray(object) && { length: object.length }) };
    undoers.push(() => {
      for (const key of Object.keys(object)) if (!(key in fields)) delete object[key];
      for (const [key, value] of Object.entries(fields)) {
        // An abort cannot be undone.
        if (value instanceof AbortController) object[key] = new AbortController();
        else if (!Object.is(object[key], value)) object[key] = value;
      }
    });
    Object.values(fields).forEach(visit);
  };

  const visit = (value) => {
    if (typeof value !== 'object' || value === null || seen.has(value)) return;
    seen.add(value);
    if (!(value instanceof EventEmitter)) note(value);
  };

  objects.forEach(note);
  return () => undoers.forEach((undo) => undo());
}
