/** Fights between wizards with random legal spell lists, for finding crashes and dead ends. */
import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { playOut } from '../../../../src/core/match.ts';
import { wizard } from '../../../../src/games/arena/index.ts';
import { SPELLS } from '../../../../src/games/arena/spells/index.ts';

const COMPANY = [
  { st: 12, dx: 12, ready: ['broadsword', 'small-shield'], slung: ['dagger'] },
  { st: 11, dx: 13, ready: ['longbow'], slung: ['spear'] },
  { monster: 'wolf' },
  { monster: 'giant' },
  { monster: 'small-dragon' },
];

export function randomDuel(seed: string) {
  const dice = seededDice(seed);
  const side = (name) => {
    const iq = dice.pick([11, 14, 16, 16]);
    const spells = dice.shuffled([...SPELLS.values()].filter((spell) => spell.iq <= iq)).slice(0, iq);
    const master = { name, points: 60, st: 26, dx: 16, iq, spells: spells.map(({ id }) => id) };
    return { name, figures: [master, ...(dice.chance(0.6) ? [dice.pick(COMPANY)] : [])] };
  };
  return wizard.scenarioSchema.parse({
    format: 1,
    game: 'wizard',
    turnLimit: 12,
    map: dice.pick(['arena', 'tunnel']),
    stakes: dice.pick(['death', 'arena']),
    options: { timeLimits: dice.chance(0.3) },
    ...(dice.chance(0.7) && { start: 'engaged' }),
    sides: ['Ann', 'Bob', 'Cat'].slice(0, dice.pick([2, 2, 3])).map(side),
  });
}

/**
 * Plays random duels, and counts the castings of each spell. To find every spell sooner, `favourNew` picks among
 * the offers of spells not yet cast, skips listing moves, and stops when all have been.
 */
export function castInRandomPlay(games: number, favourNew = false): Map<string, number> {
  const casts = new Map<string, number>();
  const bot = {
    choose(view, random) {
      if (favourNew && view.question.type === 'move') return { type: 'end-movement' };
      const offers = wizard.rules.offers(view);
      const fresh = offers.filter((offer) => favourNew && offer.type === 'cast' && !casts.has(offer.spell));
      const action = random.pick(fresh.length > 0 ? fresh : offers);
      if (action.type === 'cast') casts.set(action.spell, (casts.get(action.spell) ?? 0) + 1);
      return action;
    },
  };
  for (let game = 0; game < games && !(favourNew && casts.size === SPELLS.size); game++) {
    playOut(wizard.rules, randomDuel(`duel ${game}`), [bot, bot, bot], `duel ${game}`);
  }
  return casts;
}
