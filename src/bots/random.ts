import type { Bot, GameTypes, Rules } from '../core/game.ts';

export function randomBot<T extends GameTypes>(rules: Rules<T>): Bot<T> {
  return { choose: (view, random) => random.pick(rules.offers(view)) };
}
