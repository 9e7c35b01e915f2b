import { must } from '../core/errors.ts';
import type { Bot } from '../core/game.ts';
import type { GameModule } from '../core/module.ts';

const CHANCE_OF_A_SLIP = 0.35;

/** An easy opponent: a tactician that often does something else that a person might. */
export function noviceBot({ bots, guide }: GameModule): Bot {
  return {
    choose(view, random) {
      const usual = bots.tactician.choose(view, random);
      return random.chance(CHANCE_OF_A_SLIP)
        ? random.pick([usual, ...must(guide).alternatives(view, usual, random)])
        : usual;
    },
  };
}
