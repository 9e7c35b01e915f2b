/** A battle that the party is not at, fought to its end by the ordinary rules and standing orders. */
import { startBattle } from '../combat/battle.ts';
import type { Opening } from '../combat/state.ts';
import { chance, enlist } from '../engine/game.ts';
import { apply, nextOf, proceed } from '../engine/turns.ts';
import { type Creature, PARTY, REFEREE } from '../model/creature.ts';
import { blankState } from '../setup/start.ts';
import type { Game } from '../state.ts';

/** After so many turns the attackers have failed. */
const LONGEST_SKIRMISH = 30;

/** Ground of its own, with its own dice, where nothing that happens is told. */
export function stageFor(game: Game, defenders: readonly Creature[], attackers: readonly Creature[]): Game {
  const state = blankState({ options: { ...game.state.options, deathsDoor: false } });
  for (const creature of defenders) enlist(state, creature, PARTY);
  for (const creature of attackers) enlist(state, creature, REFEREE);
  return { state, play: { dice: chance(game), world: () => chance(game), listening: false, tell: () => undefined } };
}

/** True if the defenders hold. The creatures are left as the fight leaves them. */
export function fightOut(stage: Game, opening: Opening): boolean {
  const { state } = stage;
  startBattle(stage, opening);
  for (let next = nextOf(state); next.kind !== 'outcome'; next = nextOf(state)) {
    if (state.record.turn > LONGEST_SKIRMISH) return true;
    if (next.kind === 'continue') proceed(stage);
    else apply(stage, state.tasks.at(-1)?.kind === 'ruling' ? { type: 'rule' } : { type: 'fight-turn' });
  }
  return state.outcome?.winner !== REFEREE;
}
