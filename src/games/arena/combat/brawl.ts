/** Who is in a hand-to-hand fight, and how it breaks up. */
import { sumBy } from '../../../core/lists.ts';
import type { ArenaPlay } from '../events.ts';
import { isWeapon, dice, naturalWeapon, type Weapon } from '../gear.ts';
import { makeRoom } from '../movement/step.ts';
import type { Figure, Scene } from '../state.ts';

/** Everyone in the same brawl as this figure, itself included. */
export function brawlersWith(view: Scene, figure: Figure): Figure[] {
  return figure.brawl === null ? [] : view.figures.filter((other) => other.brawl === figure.brawl);
}

/** Takes a figure out of its brawl. If only friends are left, they roll apart. */
export function leaveBrawl(view: Scene, figure: Figure, play: ArenaPlay): void {
  if (figure.brawl === null) return;
  const others = brawlersWith(view, figure).filter((other) => other !== figure);
  figure.brawl = null;
  figure.stunned = 0;
  if (others.some(({ side }) => side !== others[0]?.side)) return;
  for (const other of others.reverse()) {
    other.brawl = null;
    other.stunned = 0;
    makeRoom(view, other, play);
  }
}

function bareHands(figure: Figure, brawlers: readonly Figure[]): number {
  const foes = brawlers.filter(({ side }) => side !== figure.side);
  if (brawlers.length - foes.length > 1) return -3;
  return -3 + Math.sign(figure.sheet.st - sumBy(foes, ({ sheet }) => sheet.st));
}

/** What a figure in a brawl fights with. Bare hands do more to a weaker foe, and less to a stronger. */
export function brawlingWeapon(view: Scene, figure: Figure, brawlers = brawlersWith(view, figure)): Weapon {
  const weapon = figure.ready.filter(isWeapon).find(({ inBrawl }) => inBrawl) ?? figure.sheet.natural;
  return (
    weapon ?? naturalWeapon('bare-hands', 'Bare hands', figure.sheet.fists ?? dice(1, bareHands(figure, brawlers)))
  );
}
