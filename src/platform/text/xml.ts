import { DOMImplementation, type Element, XMLSerializer } from '@xmldom/xmldom';
import { plainText } from './plain-text.js';

/** Elements in order. A list repeats its element, null is an empty one, and undefined is none. */
export interface Elements {
  [name: string]: Content | Content[] | undefined;
}
type Content = Elements | string | number | boolean | null;

export function toXml(root: string, elements: Elements, namespace: string | null = null): string {
  const document = new DOMImplementation().createDocument(namespace, '');
  const toElement = (name: string, content: Content): Element => {
    const element = document.createElementNS(namespace, name);
    if (typeof content !== 'object') {
      element.appendChild(document.createTextNode(plainText(String(content))));
      return element;
    }
    for (const [child, contents = []] of Object.entries(content ?? {})) {
      for (const each of [contents].flat()) element.appendChild(toElement(child, each));
    }
    return element;
  };
  const xml = new XMLSerializer().serializeToString(toElement(root, elements));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}`;
}
