/** Initiative, and carrying out the turn's intentions one small step at a time. */
import { abilityOf, initiativeBonus } from '../characters/abilities.ts';
import { equip } from '../characters/gear.ts';
import { type Creature, isAlive } from '../model/creature.ts';
import { addCondition, canAct, effectsOn, has } from '../model/effect.ts';
import { isByTouch } from '../spells/power.ts';
import { performUse, spoilUse, type Use } from '../spells/use.ts';
import type { Game } from '../state.ts';
import { isDropped, itemOf } from './arms.ts';
import { tellDeed } from './deeds.ts';
import { battleOf, type Field, fieldOf, inFront, inMelee, isEngaged, lineOf, turnOf } from './field.ts';
import { holdSpear, overbear, riposte, strike } from './melee.ts';
import { shoot } from './missiles.ts';
import { leaveField } from './morale.ts';
import { usePower } from './powers.ts';
import { hasRoomFor } from './ranks.ts';
import { WAIT } from './routine.ts';
import { turnUndead } from './turning.ts';

/** A die for each side, with dexterity in single combat. Missiles fly before anyone closes, and haste outruns all. */
export function throwInitiative({ state, play }: Game): void {
  const battle = battleOf(state);
  const { setting } = battle.opening;
  const lines = [0, 1].map((side) => (battle.surprised.includes(side) ? [] : lineOf(state, side).filter(canAct)));
  const single = lines.every((line) => line.length === 1);
  let order: readonly number[] = [0, 1];
  if (lines.every((line) => line.length > 0)) {
    const bonusOf = ([fighter]: Creature[]): number =>
      single && fighter ? initiativeBonus(abilityOf(fighter, 'dexterity')) : 0;
    const entrants = lines.map((line, by) => ({ by, bonus: bonusOf(line) + Number(setting?.nimbler === by) }));
    const { throws, ...result } = play.dice.rollOff(entrants, 'for initiative');
    order = result.order;
    play.tell({ type: 'initiative', first: order[0] ?? 0, throws, foes: state.encounter?.band.name });
  }
  const lateness = (creature: Creature): number => {
    const intent = battle.intents[creature.id];
    if (intent?.do === 'brace') return 4;
    if (intent?.do === 'present') return -4;
    // A flier that cannot make a pass can only answer one.
    if (intent?.do === 'strike' && setting?.medium === 'air' && setting.carried?.includes(creature.side)) return 3;
    const looses = intent?.do === 'shoot' && !isEngaged(battle);
    return 2 * (Number(has(creature, 'slowed')) - Number(has(creature, 'hasted'))) - Number(looses);
  };
  // On each side, spells are spoken before anyone charges.
  const casts = ({ id }: Creature): number => Number(battle.intents[id]?.do === 'use');
  const actors = order
    .flatMap((side) => (lines[side] ?? []).sort((a, b) => casts(b) - casts(a)))
    .map((creature) => ({ id: creature.id, late: lateness(creature) }));
  turnOf(state).queue = actors.sort((a, b) => a.late - b.late).map(({ id }) => id);
}

/** Spoken from memory or from a scroll, so it needs a whole turn undisturbed. */
export function isSpoken(creature: Creature, { item }: Use): boolean {
  return item === undefined || itemOf(creature, item)?.gear === 'scroll';
}

function foil(game: Game, creature: Creature, use: Use): void {
  tellDeed(game, 'spell-foiled', creature);
  spoilUse(game, creature, use);
}

function recover(game: Game, creature: Creature): void {
  const battle = battleOf(game.state);
  const weapon = creature.items.find((item) => isDropped(fieldOf(game.state), item));
  if (!weapon) return;
  battle.dropped = battle.dropped.filter((id) => id !== weapon.id);
  equip(game, creature, weapon);
  tellDeed(game, 'recovers', creature, { detail: weapon.name.toLowerCase() });
}

/** False while it has attack rolls still to throw. */
function carryOut(game: Game, creature: Creature): boolean {
  const { state } = game;
  const [battle, turn] = [battleOf(state), turnOf(state)];
  const intent = battle.intents[creature.id] ?? WAIT;
  if (!canAct(creature)) {
    if (intent.do === 'use' && creature.status === 'alive' && isSpoken(creature, intent.use))
      foil(game, creature, intent.use);
    return true;
  }
  if (!turn.flurry && effectsOn(creature).some((active) => active.hooks.takesTurn?.(game, active))) return true;
  switch (intent.do) {
    case 'strike':
      return strike(game, creature, intent);
    case 'brace':
      return holdSpear(game, creature);
    case 'shoot':
      shoot(game, creature, intent);
      break;
    case 'overbear':
      overbear(game, creature, intent.target);
      break;
    case 'turn-undead':
      turnUndead(game, creature, intent.target);
      break;
    case 'power':
      usePower(game, creature, intent.power, intent.target);
      break;
    case 'use': {
      const disturbed =
        turn.struck.includes(creature.id) || (inMelee(fieldOf(state), creature) && !isByTouch(intent.use.power));
      if (disturbed && isSpoken(creature, intent.use)) foil(game, creature, intent.use);
      else performUse(game, creature, intent.use);
      break;
    }
    case 'present': {
      const item = itemOf(creature, intent.item);
      if (!item) break;
      addCondition(creature, {
        id: item.gear.endsWith('mirror') ? 'shows-mirror' : 'shows-ward',
        minutes: 1,
        secret: true,
      });
      tellDeed(game, 'presents', creature, { detail: item.name.toLowerCase() });
      break;
    }
    case 'recover':
      recover(game, creature);
      break;
    case 'fall-back':
      battle.front = battle.front.filter((id) => id !== creature.id);
      addCondition(creature, { id: 'fallen-back' });
      tellDeed(game, 'falls-back', creature);
      break;
    case 'flee':
      leaveField(creature);
      tellDeed(game, 'flees', creature);
  }
  return true;
}

/** It will plainly do nothing: it is dead, waiting, or shut out of a full front rank. */
function isIdle(field: Field, creature: Creature | undefined): boolean {
  if (!creature || !isAlive(creature)) return true;
  const intent = field.battle.intents[creature.id] ?? WAIT;
  const shutOut = (): boolean => isEngaged(field.battle) && !inFront(field, creature) && !hasRoomFor(field, creature);
  const idle = intent.do === 'wait' || (intent.do === 'strike' && intent.weapon === undefined && shutOut());
  return idle && !effectsOn(creature).some(({ hooks }) => hooks.takesTurn);
}

/** At most one attack roll. The idle take no step of their own. */
export function actNext(game: Game): void {
  const { creatures } = game.state;
  const turn = turnOf(game.state);
  if (turn.riposte) {
    const [by, target] = [creatures[turn.riposte.by], creatures[turn.riposte.target]];
    delete turn.riposte;
    if (by && target) riposte(game, by, target);
    return;
  }
  const field = fieldOf(game.state);
  while (!turn.flurry && turn.queue?.[0] && isIdle(field, creatures[turn.queue[0]])) turn.queue.shift();
  const id = turn.queue?.[0] ?? '';
  const creature = creatures[id];
  if (creature && !carryOut(game, creature)) return;
  turn.queue = turn.queue?.filter((other) => other !== id);
  delete turn.flurry;
}
