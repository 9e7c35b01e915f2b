/** Attacking to subdue. */
import type { Creature } from '../model/creature.ts';
import { addCondition, has } from '../model/effect.ts';
import { mindOf } from '../monsters/temper.ts';
import type { Game } from '../state.ts';
import { tellDeed } from './deeds.ts';
import { battleOf, isStanding, turnOf } from './field.ts';
import { damageAfterDefenses, markStruck } from './harm.ts';
import type { Source } from './hooks.ts';

export function canBeSubdued(creature: Creature): boolean {
  return mindOf(creature) === 'intelligent' && !has(creature, 'unsubduable');
}

/** Subdual damage is recorded apart from real damage. */
export function batter(game: Game, creature: Creature, rolled: number, source: Source): void {
  const battle = battleOf(game.state);
  const damage = damageAfterDefenses(creature, rolled, source);
  if (damage <= 0) return tellDeed(game, 'unharmed', creature);
  battle.subdual[creature.id] = (battle.subdual[creature.id] ?? 0) + damage;
  battle.lull = 0;
  markStruck(game, creature);
  tellDeed(game, 'battered', creature, { detail: damage, dice: { faces: source.faces ?? [], note: '' } });
}

/** After a turn in which it was hurt, a creature yields on a throw under its subdual damage as a percentage. */
export function checkConfidence(game: Game): void {
  const { state, play } = game;
  for (const id of turnOf(state).struck) {
    const [creature, damage] = [state.creatures[id], battleOf(state).subdual[id]];
    if (!creature || !damage || !isStanding(creature)) continue;
    const percent = (100 * damage) / creature.hp;
    const { total } = play.dice.roll(1, 100, { why: 'for confidence', by: creature.side, wants: 'high' });
    const dice = { faces: [total], note: `subdued under ${Math.ceil(percent)}` };
    if (total < percent) addCondition(creature, { id: 'subdued' });
    tellDeed(game, total < percent ? 'subdued' : 'defiant', creature, { dice });
  }
}
