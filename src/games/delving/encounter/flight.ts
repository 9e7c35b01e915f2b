/** "Avoiding Monsters". */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { countOf, speedOf, spendOne } from '../characters/gear.ts';
import { type ActionOf, command } from '../engine/define.ts';
import { groundOf, livingOf, placeRules, secretDie, taskOf } from '../engine/game.ts';
import { REFEREE } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import { worthOf } from '../model/item.ts';
import { temperOf } from '../monsters/bands.ts';
import { partySpeed } from '../party/haul.ts';
import type { Game } from '../state.ts';
import type { Chase } from './events.ts';
import { activeFoes, encounterOf, joinBattle } from './meeting.ts';
import { hasFood, spendFood } from './parley.ts';

type Drop = ActionOf<'run'>['drop'];

/** The throw that distracts a pursuer. Burning oil's is a stand-in. */
const DISTRACTS_ON = {
  food: { mindless: 2, animal: 4, intelligent: 6 },
  treasure: { mindless: 6, animal: 4, intelligent: 2 },
  oil: { mindless: 3, animal: 3, intelligent: 3 },
};
const TOO_CLOSE_FEET = 30;
const LONGEST_CHASE = 6;

/** Dropping treasure gives up half of each kind of coin, or with no coins, the least of the gems or jewels. */
function letFall({ state }: Game, drop: Drop): void {
  const { haul } = state.party;
  if (drop === 'food') spendFood(state);
  if (drop === 'oil') spendOne(livingOf(state), 'oil');
  if (drop !== 'treasure') return;
  if (haul.gold + haul.silver + haul.copper === 0)
    (haul.gems.length > 0 ? haul.gems : haul.jewelry).sort((a, b) => b - a).pop();
  for (const coin of ['copper', 'silver', 'gold'] as const) haul[coin] = Math.floor(haul[coin] / 2);
}

function chase(game: Game, drop: Drop): Chase {
  const { state } = game;
  if (state.place.kind === 'affray' && state.place.with === 'raiders') return 'sheltered';
  const encounter = encounterOf(state);
  const pursuers = activeFoes(state).filter(canAct);
  const pace = Math.max(0, ...pursuers.map((foe) => speedOf(foe)));
  const barred = state.place.kind === 'dungeon' && state.place.warded !== undefined;
  const { pursuit } = placeRules(state);
  const isKeen = encounter.reaction === 'hostile' && !encounter.surprised.includes(REFEREE);
  if (pace === 0 || barred || !(pursuit?.givesChase(game) ?? isKeen)) return 'unchased';
  const { mind, relentless } = temperOf(must(pursuers[0]));
  letFall(game, drop);
  if (drop && secretDie(game, 'for the distraction') >= DISTRACTS_ON[drop][mind]) return drop;
  if (pursuit) return pursuit.evade(game);
  if (groundOf(state).depth > 0 && !relentless && secretDie(game, 'to keep up the chase') < 5) return 'corner';
  encounter.feet += 10 * (partySpeed(state) - pace);
  encounter.moves = (encounter.moves ?? 0) + 1;
  if (encounter.feet > 10 * pace) return 'outrun';
  return encounter.feet <= 0 || encounter.moves >= LONGEST_CHASE ? 'caught' : 'chased';
}

export const run = command(
  'run',
  { drop: z.enum(['food', 'treasure', 'oil']).optional() },
  {
    during: ['encounter', 'pursuit'],
    offers: () => [
      { type: 'run' },
      { type: 'run', drop: 'food' },
      { type: 'run', drop: 'treasure' },
      { type: 'run', drop: 'oil' },
    ],
    refusal(view, { drop }) {
      const { feet = 0, surprised = [], reaction } = view.encounter ?? {};
      if (
        view.question?.kind === 'encounter' &&
        view.place.kind !== 'wilds' &&
        reaction === 'hostile' &&
        feet <= TOO_CLOSE_FEET &&
        !surprised.includes(REFEREE)
      ) {
        return 'They are too close to flee from unchallenged. Fight, and break off from there.';
      }
      if (drop === 'food' && !hasFood(view)) return 'The party has no food to drop.';
      if (drop === 'oil' && countOf(livingOf(view), 'oil') === 0) return 'The party has no oil.';
      return drop === 'treasure' && worthOf(view.party.haul) === 0 ? 'The party has no treasure to drop.' : undefined;
    },
    apply(game, { drop }) {
      const { state, play } = game;
      const encounter = encounterOf(state);
      const how = chase(game, drop);
      state.party.restOwed = 2;
      const { pursuit } = placeRules(state);
      play.tell({ type: 'chase', how, ...(!pursuit && { feet: encounter.feet }) });
      if (how === 'caught') return joinBattle(game, pursuit?.outpaces(state) ?? false);
      taskOf(state, 'encounter').stage = how === 'chased' ? 'pursuit' : 'over';
      encounter.ending = 'party-fled';
    },
  },
);
