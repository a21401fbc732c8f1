export const [DESK, CHIEF, RELIEF, RESIDENT] = ['01', '02', '03', '77'].map(
  (it) => `+141355501${it}`,
);

/** The things that people do in these stories. */
export function peopleIn(world) {
  return {
    async text(from, body, options) {
      const reply = await world.phones.text(from, body, options);
      await world.settle();
      return reply;
    },

    /** Picks up the phone that is ringing, presses a key if given one, and returns what was said. */
    async pickUp(phone, key) {
      const call = await world.phones.callsTo(phone).at(-1).answer();
      const { heard } = call;
      await (key ? call.press(key) : call.hangUp());
      await world.settle();
      return heard;
    },

    correct: (spill, fact, value) =>
      world.act(spill, 'corrections', { fact, value, reason: 'Misheard' }),
    standDown: (spill, more) => world.act(spill, 'stand-down', { reason: 'It is water', ...more }),
    textsTo: (phone) => world.phones.textsTo(phone).map(({ body }) => body),
    fire: async (spill) => (await world.statuses(spill)).fire,
  };
}
