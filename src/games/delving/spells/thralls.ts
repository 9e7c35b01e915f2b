/** Creatures that magic brings to a side, and takes from it. */
import { regroup } from '../combat/battle.ts';
import { changeSide, discharge, enlist } from '../engine/game.ts';
import { type Creature, isAlive, PARTY } from '../model/creature.ts';
import { addCondition, type Effect, type Hooks } from '../model/effect.ts';
import { makeMonster } from '../monsters/bands.ts';
import type { Game } from '../state.ts';
import { enchant, marvel } from './casting.ts';
import { type Cast, conditionId } from './power.ts';

export function banish({ state }: Game, creature: Creature): void {
  creature.status = 'gone';
  if (!state.battle && !state.encounter && state.campaign) discharge(state, creature.id);
}

/** A monster never makes off with one of the party, who stands entranced until the fight is over. */
export function charm(cast: Cast, target: Creature, minutes?: number, name = 'charmed'): void {
  const { game, caster } = cast;
  if (target.side === caster.side) return;
  if (target.side === PARTY && game.state.campaign) return enchant(cast, target, 'entranced');
  enchant(cast, target, name, minutes, { side: target.side });
  changeSide(game.state, target, caster.side);
  regroup(game);
}

export const freed: Hooks['onEnd'] = (game, { self, effect }) => {
  if (!isAlive(self)) return;
  if (!game.state.battle) {
    marvel(game, self, 'comes to its senses, and makes off.');
    return banish(game, self);
  }
  changeSide(game.state, self, Number(effect.data?.side));
  regroup(game);
};

interface Summons {
  /** The condition that keeps it here. */
  readonly bond: string;
  readonly minutes?: number;
  readonly hitDice?: number;
  readonly name?: string;
  readonly data?: Effect['data'];
}

export function conjure(
  { game, caster, level }: Cast,
  id: string,
  { bond, minutes, hitDice, name, data }: Summons,
): Creature {
  const { state, play } = game;
  const hp = hitDice && play.dice.roll(hitDice, 6, { why: 'for hit points', secret: true }).total;
  const creature = makeMonster(play.dice, id, hp);
  if (hitDice) creature.hitDice = { dice: hitDice, plus: 0 };
  const called = name ?? creature.name;
  const namesakes = Object.values(state.creatures).filter((other) => other.name.startsWith(called)).length;
  creature.name = namesakes > 0 ? `${called} ${namesakes + 1}` : called;
  if (caster.side === PARTY) creature.role = 'thrall';
  enlist(state, creature, caster.side);
  addCondition(creature, {
    id: conditionId(bond),
    power: level,
    by: caster.id,
    ...(minutes && { minutes }),
    ...(data && { data }),
  });
  marvel(game, creature, 'appears.');
  regroup(game);
  return creature;
}

export const vanishes: Hooks['onEnd'] = (game, { self }) => {
  if (isAlive(self)) marvel(game, self, 'is gone.');
  banish(game, self);
};
