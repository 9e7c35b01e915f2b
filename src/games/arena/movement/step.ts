/** Moves of a hex or so that are made outside the movement phase. */
import { type Direction, gridOf, type Hex, spreadFrom, turned } from '../../../hex/index.ts';
import type { ArenaPlay, MoveEvent } from '../events.ts';
import { fits, NEAREST_TURNS } from '../facing.ts';
import { actorOf } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';

export function stepTo(
  figure: Figure,
  to: { hex: Hex; facing: Direction },
  manner: MoveEvent['manner'],
  play: ArenaPlay,
  by?: Figure,
): void {
  const from = figure.hex;
  figure.hex = to.hex;
  figure.facing = to.facing;
  if (!play.listening) return;
  const forcedBy = by ? { by: actorOf(by) } : {};
  play.tell({ type: 'move', figure: actorOf(figure), from, path: [to.hex], facing: to.facing, manner, ...forcedBy });
}

/** The facing nearest to the one wanted with which a figure fits in a hex. */
export function facingThatFits(
  view: Scene,
  figure: Figure,
  hex: Hex,
  wanted: Direction,
  ignores?: (other: Figure) => boolean,
): Direction | undefined {
  const turns = figure.sheet.size === 1 ? [0] : NEAREST_TURNS;
  return turns.map((sixths) => turned(wanted, sixths)).find((facing) => fits(view, figure, hex, facing, ignores));
}

/** Rolls a figure into the nearest free hex, if it shares its own with someone. */
export function makeRoom(view: Scene, figure: Figure, play: ArenaPlay): void {
  if (fits(view, figure, figure.hex, figure.facing)) return;
  for (const hex of spreadFrom(gridOf(view.map.hexes), [figure.hex]).keys()) {
    const facing = facingThatFits(view, figure, hex, figure.facing);
    if (facing !== undefined) return stepTo(figure, { hex, facing }, 'scramble', play);
  }
}
