/** Drawing chits and laying them edge to edge. */
import type { Spot } from '../../../core/edict.ts';
import { must } from '../../../core/errors.ts';
import { type Charts, type ChitKind, CHITS } from '../charts.ts';
import type { DeathmazePlay } from '../events.ts';
import type { Chit, Edge } from '../state.ts';

const [W, D, O] = ['wall', 'door', 'open'] as const;

const EDGES: Readonly<Record<ChitKind, readonly Edge[]>> = {
  'room-one-door': [D, W, W, W],
  'room-opposite-doors': [D, W, D, W],
  'room-adjacent-doors': [D, D, W, W],
  'room-three-doors': [D, D, D, W],
  'room-four-doors': [D, D, D, D],
  straight: [O, W, O, W],
  'straight-one-door': [O, D, O, W],
  'straight-two-doors': [O, D, O, D],
  corner: [O, O, W, W],
  'corner-one-door': [O, O, D, W],
  'corner-two-doors': [O, O, D, D],
};

export const ENTRANCE: Chit = { at: [0, 0], kind: 'entrance', edges: [O, D, O, D] };

/** North, east, south and west. */
export const WAYS = [0, 1, 2, 3] as const;

export function beside([x, y]: Spot, way: number): Spot {
  return way % 2 === 0 ? [x, y + way - 1] : [x + 2 - way, y];
}

export function sameSpot(one: Spot, other: Spot): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function chitAt(chits: readonly Chit[], spot: Spot): Chit | undefined {
  return chits.find(({ at }) => sameSpot(at, spot));
}

export function isRoom(kind: Chit['kind']): boolean {
  return kind.startsWith('room');
}

/** A place that the party can walk to. One without a chit is unexplored. */
export interface Destination {
  readonly at: Spot;
  readonly chit: Chit | undefined;
  readonly route: readonly Spot[];
}

/** Nearest first, beginning with `from` itself. */
export function destinations(chits: readonly Chit[], from: Spot): Destination[] {
  const found: Destination[] = [{ at: from, chit: chitAt(chits, from), route: [] }];
  for (const { at, chit, route } of found) {
    for (const way of WAYS) {
      if (!chit || chit.edges[way] === W) continue;
      const next = beside(at, way);
      const there = chitAt(chits, next);
      if (there?.kind === 'rubble' || found.some((known) => sameSpot(known.at, next))) continue;
      found.push({ at: next, chit: there, route: [...route, next] });
    }
  }
  return found;
}

/** The ways that a kind of chit can lie at a spot so that each edge matches its neighbour's. */
function lies(chits: readonly Chit[], kind: ChitKind, at: Spot): Chit[] {
  const wanted = WAYS.map((way) => chitAt(chits, beside(at, way))?.edges[(way + 2) % 4]);
  const turned = WAYS.map((turns) => WAYS.map((way) => must(EDGES[kind][(way + turns) % 4])));
  return turned
    .filter((edges, index) => turned.findIndex((other) => other.join() === edges.join()) === index)
    .filter((edges) => edges.every((edge, way) => edge === (wanted[way] ?? edge)))
    .map((edges) => ({ at, kind, edges }));
}

function leavesAWayOn(chits: readonly Chit[]): boolean {
  const leadsOn = ({ at, edges }: Chit): boolean =>
    WAYS.some((way) => edges[way] !== W && !chitAt(chits, beside(at, way)));
  return chits.some(leadsOn);
}

/** Draws from the chits that are left and would fit. One that would close the maze is put back, if another fits. */
export function drawChit(charts: Charts, chits: readonly Chit[], at: Spot, play: DeathmazePlay): Chit {
  const fitting = CHITS.flatMap((kind) => {
    const left = charts.chits[kind] - chits.filter((chit) => chit.kind === kind).length;
    return left > 0 ? lies(chits, kind, at).map((chit) => ({ chit, left })) : [];
  });
  const open = fitting.filter(({ chit }) => leavesAWayOn([...chits, chit]));
  const choices = open.length > 0 ? open : fitting;
  const cup = CHITS.flatMap((kind) =>
    new Array<ChitKind>(choices.find(({ chit }) => chit.kind === kind)?.left ?? 0).fill(kind),
  );
  if (cup.length === 0) return { at, kind: 'rubble', edges: [W, W, W, W] };
  const drawn = <Item>(items: readonly Item[]): Item => must(items[play.dice.roll(1, items.length).total - 1]);
  const kind = drawn(cup);
  return drawn(choices.filter(({ chit }) => chit.kind === kind)).chit;
}
