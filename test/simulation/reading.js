// Reads a message as its receiver would, from its words alone. Every place is a house number on
// Elm St, whose thousands say which spill it is and whose units say how often it has moved.

export const placeOf = ({ number, moves }) => `${number * 1000 + moves} Elm St`;

const WITHDRAWN = /still active as|one report is withdrawn/i;
const STOOD_DOWN = /STAND DOWN|Stand down from|Stood down/;
const ASKS = /Reply ACK|press 1|Acknowledge for your|"spill\.alert"/i;

/** What the words say of each spill that they name, in the order in which they name them. */
export function readMessage(words) {
  const [opening, details = ''] = words.split('In detail.');
  const isOfSeveral = opening.includes('separate spills');
  const passages = isOfSeveral ? opening.split('. ') : [words];
  const told = new Map();
  for (const passage of passages) {
    const status = WITHDRAWN.test(passage)
      ? 'withdrawn'
      : STOOD_DOWN.test(passage)
        ? 'stood down'
        : 'active';
    for (const [, house] of passage.matchAll(/(\d+) Elm St/g)) {
      const [number, moves] = [Math.floor(house / 1000), house % 1000];
      if (told.get(number)?.moves >= moves) continue;
      const detail = details.split('Next spill.').find((it) => it.includes(` ${house} Elm St`));
      const hurt = /Someone is hurt|hurt: YES|"injuries":true/.test(
        isOfSeveral ? (detail ?? '') : words,
      );
      const asks = ASKS.test(isOfSeveral && status !== 'active' ? passage : words);
      told.set(number, { number, moves, status, hurt, asks });
    }
  }
  return [...told.values()];
}

export const linkIn = (words) => /\/ack\/[\w-]+/.exec(words)?.[0];
