import { END_OF_TURN } from '../../../core/game.ts';
import { armorClassOf } from '../characters/gear.ts';
import { battleEnded } from '../encounter/aftermath.ts';
import type { Sight, TaskRules } from '../engine/chapter.ts';
import { beginTask, finishTask, foesOf, livingOf } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { canAct } from '../model/effect.ts';
import type { DelvingState, Game } from '../state.ts';
import { harm } from './harm.ts';
import type { Battle, BattleView, CombatTask, Opening } from './state.ts';

/** Begins a battle between the two sides' creatures in play. It ends with a call to `battleEnded`. */
export function startBattle({ state }: Game, opening: Opening): void {
  state.battle = { opening, feet: opening.feet };
  state.record.turn = 0;
  beginTask(state, { kind: 'battle' });
}

export const battleView: (state: DelvingState, battle: Battle, sight: Sight) => BattleView = (_, { feet }) => ({
  feet,
});

/** Repairs the battle after a creature has been added, removed or changed from outside, as by an edict or a summons. */
export function regroup({ state }: Game): void {
  if (state.battle) state.battle.feet = Math.max(10, state.battle.feet);
}

export const battleTask: TaskRules<CombatTask> = {
  next: () => END_OF_TURN,
  proceed(game) {
    const { state, play } = game;
    const sides = [livingOf(state), foesOf(state)];
    for (const by of sides.flat()) {
      const target = sides[1 - by.side]?.find(canAct);
      if (!target || !canAct(by) || play.dice.roll(1, 20).total < 20 - armorClassOf(target)) continue;
      harm(game, target, play.dice.roll(1, 6).total, { cause: by.name, by });
    }
    passTime(game, 1);
    if (sides.every((side) => side.some(canAct))) return;
    finishTask(state, 'battle');
    delete state.battle;
    battleEnded(game, sides[0]?.some(canAct) ? 'won' : 'lost');
  },
};
