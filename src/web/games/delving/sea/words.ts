import { counted, listed } from '../../../../core/words.ts';
import { type HelmOrder, POSTS, type Ship } from '../../../../games/delving/sea/index.ts';

interface OrderText {
  readonly order: string;
  readonly doing: string;
  /** Its name once the ships are grappled, if it means anything then. */
  readonly grappled?: string;
}

export const ORDER_TEXT: Readonly<Record<HelmOrder, OrderText>> = {
  close: { order: 'Close', doing: 'Closing', grappled: 'Board' },
  ram: { order: 'Ram', doing: 'Ramming' },
  'lie-off': { order: 'Lie off', doing: 'Lying off' },
  flee: { order: 'Flee', doing: 'Fleeing', grappled: 'Cut free' },
  repair: { order: 'Plug the hole', doing: 'Plugging the hole' },
};

export function crewText({ crew }: Pick<Ship, 'crew'>): string {
  const posts = POSTS.filter((post) => crew[post] > 0).map((post) => counted(crew[post], post.slice(0, -1)));
  return posts.length > 0 ? listed(posts) : 'no crew';
}

/** "6 hexes a day downwind, 3 upwind". */
export function runText(hexesOn: (point: 'before' | 'into') => number): string {
  const [best, worst] = [hexesOn('before'), hexesOn('into')].map((hexes) => Math.round(hexes * 10) / 10);
  const run = `${best} ${best === 1 ? 'hex' : 'hexes'} a day`;
  return best === worst ? run : `${run} downwind, ${worst} upwind`;
}
