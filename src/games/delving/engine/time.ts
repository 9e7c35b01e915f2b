import { actorOf, PARTY } from '../model/creature.ts';
import { effectsOn, endConditions, hooksOf } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { registry } from './registry.ts';

/** Moves the calendar, and lets every effect run its course. A battle calls this with 1 at the end of each turn. */
export function passTime(game: Game, minutes: number): void {
  const { state, play } = game;
  state.record.minute += minutes;
  for (const creature of Object.values(state.creatures)) {
    for (const active of effectsOn(creature)) active.hooks.onTime?.(game, active, minutes);
    if (creature.conditions.length === 0) continue;
    for (const condition of creature.conditions) if (condition.minutes !== undefined) condition.minutes -= minutes;
    for (const ended of endConditions(game, creature, (condition) => (condition.minutes ?? 1) <= 0)) {
      const name = hooksOf(ended)?.name;
      const noticed = !ended.secret && creature.status === 'alive' && (creature.side === PARTY || state.battle);
      if (name && noticed) play.tell({ type: 'wore-off', who: actorOf(creature), name });
    }
  }
  for (const chapter of registry.chapters) chapter.onTime?.(game, minutes);
}
