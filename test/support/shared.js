const held = new Map();

/**
 * For what is slow to open: the returned function opens it when it is first needed, and then gives
 * the same one to every file that this process runs.
 */
export function shared(open, close) {
  return () => {
    if (!held.has(open)) held.set(open, { opening: open(), close });
    return held.get(open).opening;
  };
}

export async function releaseShared() {
  const all = [...held.values()];
  held.clear();
  // A failure to open has already failed the test that asked.
  for (const { opening, close } of all) await opening.then(close, () => undefined);
}
