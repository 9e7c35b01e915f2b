import cursor from '~icons/arrow-cursor';
import bricks from '~icons/brick-wall';
import broom from '~icons/broom';
import hole from '~icons/hole';
import honeycomb from '~icons/honeycomb';
import star from '~icons/round-star';
import swordman from '~icons/swordman';
import wolf from '~icons/wolf-head';
import door from '~icons/wooden-door';
import type { ToolLook } from '../Workbench.tsx';

const TOOLS: Readonly<Record<string, ToolLook>> = {
  select: { icon: cursor, hint: 'Click a figure, then the hex where it should start. Drag to move the map.' },
  erase: { icon: broom, hint: 'Drag over figures to remove them.' },
  floor: { icon: honeycomb, hint: 'Drag to lay floor. The sheet grows as you near its edge.' },
  wall: { icon: bricks, hint: 'Drag to build walls, which stop movement and missiles.' },
  pit: { icon: hole, hint: 'Drag to dig pits, which missiles can cross.' },
  entrance: { icon: star, hint: 'Drag over the hexes where a side comes in.' },
  figure: { icon: swordman, hint: 'Click a hex to add one.' },
  monster: { icon: wolf, hint: 'Click a hex to add one. Change the figure to make a new kind of monster.' },
};

/** Only Underearth draws doors. */
export function toolsFor(game: string): Readonly<Record<string, ToolLook>> {
  return game === 'underearth' ? { ...TOOLS, door: { icon: door, hint: 'Drag to mark an open doorway.' } } : TOOLS;
}
