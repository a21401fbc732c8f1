// Follows signs of sewage up a catchment, by what was seen at its manholes.
import { groupBy } from '../../../platform/collections/group-by.js';
import type { Reach } from '../../../town/drains/reach.js';
import type { Verdict } from '../outfall-status.js';

export interface Manhole {
  /** Its id, or its position where that is blank or not its own. */
  key: string;
  node: number;
}

type Link = Pick<Reach, 'from' | 'to'>;

export interface Narrowed<Pipe, Hole> {
  /** Where the source may still be. */
  suspects: Pipe[];
  /** The highest manholes with signs of sewage. The source is at or above each. */
  highest: Hole[];
  /** On the suspect pipes and not yet decided: where branches join first, and each from below. */
  toCheck: (Hole & { isJunction: boolean })[];
}

/** `reaches` and `manholes` run from the outfall upward. `seen` is by a manhole's key. */
export function narrow<Pipe extends Link, Hole extends Manhole>(
  reaches: Pipe[],
  manholes: Hole[],
  seen: Map<string, Verdict>,
): Narrowed<Pipe, Hole> {
  const entering = groupBy(reaches, ({ to }) => to);
  const leaving = groupBy(reaches, ({ from }) => from);
  const withVerdict = (verdict: Verdict) => manholes.filter(({ key }) => seen.get(key) === verdict);
  const toNodes = (some: Hole[]) => some.map(({ node }) => node);
  const below = (nodes: number[]) => new Set(walk(nodes, leaving, 'to').map(({ to }) => to));

  // Sewage may come and go, so a clear manhole does not overrule signs that were seen above it.
  const dirty = withVerdict('sewage');
  const belowDirty = below(toNodes(dirty));
  const notInLoops = dirty.filter(({ node }) => !belowDirty.has(node));
  const highest = notInLoops.length > 0 ? notInLoops : dirty;
  const mouths = [...entering.keys()].filter((node) => !leaving.has(node));
  const starts = highest.length > 0 ? toNodes(highest) : mouths;
  const suspects = walk(starts, entering, 'from', new Set(toNodes(withVerdict('clear'))));

  // A basin's lead is no branch: a branch has a manhole somewhere above.
  const mains = new Set([...toNodes(manholes), ...below(toNodes(manholes))]);
  const heads = new Set(suspects.map(({ from }) => from));
  const toCheck = manholes
    .filter(({ key, node }) => heads.has(node) && (seen.get(key) ?? 'undecided') === 'undecided')
    .map((manhole) => {
      const branches = entering.get(manhole.node)?.filter(({ from }) => mains.has(from)) ?? [];
      return { ...manhole, isJunction: branches.length > 1 };
    })
    .sort((a, b) => Number(b.isJunction) - Number(a.isJunction));
  return { suspects, highest, toCheck };
}

function walk<Pipe extends Link>(
  starts: number[],
  links: Map<number, Pipe[]>,
  toward: keyof Link,
  stops = new Set<number>(),
): Pipe[] {
  const nodes = new Set(starts);
  const passed: Pipe[] = [];
  for (const node of nodes) {
    for (const reach of links.get(node) ?? []) {
      passed.push(reach);
      if (!stops.has(reach[toward])) nodes.add(reach[toward]);
    }
  }
  return passed;
}
