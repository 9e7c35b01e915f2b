/** Closing, striking and overbearing. */
import { maxBy, sumBy } from '../../../core/lists.ts';
import { equip, speedOf } from '../characters/gear.ts';
import { actorOf, type Creature, levelOf, statureOf } from '../model/creature.ts';
import { addCondition, effectsOn, has } from '../model/effect.ts';
import type { Item } from '../model/item.ts';
import type { Game } from '../state.ts';
import { hasNaturalAttack, isDropped, isWeapon, itemOf, readyWeapon } from './arms.ts';
import { attack, rollToHit } from './attack.ts';
import { attackRolls, blowAt, meanDamage } from './blows.ts';
import { tellDeed } from './deeds.ts';
import {
  battleOf,
  feetPerInch,
  type Field,
  fieldOf,
  inFront,
  isEngaged,
  isStanding,
  otherSide,
  turnOf,
} from './field.ts';
import type { Blow } from './hooks.ts';
import { overawe } from './morale.ts';
import { rollRange } from './range.ts';
import { hasRoomFor, meleeTargets } from './ranks.ts';
import type { Intent, Turn } from './state.ts';
import { canBeSubdued } from './subdual.ts';

/** Moves a side's line, and tells of any change in the gap. */
export function moveLine({ state, play }: Game, mover: Creature, advanced: number): void {
  const [battle, turn] = [battleOf(state), turnOf(state)];
  const before = turn.advanced[mover.side] ?? 0;
  if (advanced === before) return;
  turn.advanced[mover.side] = advanced;
  battle.feet = Math.max(feetPerInch(battle), battle.feet - (advanced - before));
  play.tell({ type: 'gap', who: actorOf(mover), feet: battle.feet, engaged: isEngaged(battle) });
}

/** Covers what it can of the gap, and steps up to the front. False if it cannot strike this turn. */
function closeIn(game: Game, creature: Creature): boolean {
  const { state } = game;
  const [battle, turn] = [battleOf(state), turnOf(state)];
  const covered = turn.advanced[creature.side] ?? 0;
  const needed = covered + battle.feet - feetPerInch(battle);
  if (needed > 0) {
    if (battle.opening.setting?.carried?.includes(creature.side)) return false;
    const diving = battle.opening.setting?.above === creature.side;
    const pace = Math.floor(speedOf(creature) * feetPerInch(battle) * (diving ? 2 : 1));
    moveLine(game, creature, Math.max(covered, Math.min(pace, needed)));
    if (pace < needed) return false;
  }
  if (inFront(fieldOf(state), creature)) return true;
  if (!hasRoomFor(fieldOf(state), creature)) return false;
  creature.conditions = creature.conditions.filter(({ id }) => id !== 'fallen-back');
  battle.front.push(creature.id);
  return true;
}

/** Six can surround a man, and eight anything larger. */
function hasPlace(turn: Turn | undefined, attacker: Creature, target: Creature): boolean {
  const mob = turn?.mobs[target.id] ?? [];
  return mob.includes(attacker.id) || mob.length < (target.types.includes('large') ? 8 : 6);
}

/** The first three face it, the next two are on its flanks, and the rest are behind it. */
function takePlace(turn: Turn, attacker: Creature, target: Creature): Blow['from'] {
  const mob = (turn.mobs[target.id] ??= []);
  if (!mob.includes(attacker.id)) mob.push(attacker.id);
  const place = mob.indexOf(attacker.id);
  if (place < 3) return undefined;
  return place < 5 ? 'flank' : 'rear';
}

/** Characters finish off the most wounded. Monsters each take on the foe before them. */
export function pickTarget(
  field: Field,
  blow: Partial<Blow>,
  attacker: Creature,
  among: Creature[],
): Creature | undefined {
  if (among.length < 2) return among[0];
  const prefer = (list: Creature[], test: (target: Creature) => boolean): Creature[] => {
    const passed = list.filter(test);
    return passed.length > 0 ? passed : list;
  };
  const open = prefer(among, isStanding);
  const isProof = (target: Creature): boolean =>
    (blow.weapon?.gear === 'holy-water' ||
      effectsOn(target).some(({ hooks }) => hooks.immunities ?? hooks.damageTaken)) &&
    meanDamage(blowAt(field, attacker, target, blow)) === 0;
  const targets = prefer(open, (target) => !isProof(target));
  if (attacker.careers.length > 0) return maxBy(targets, ({ hp, maxHp }) => maxHp - hp);
  const rank = field.battle.front.filter((id) => field.creatures[id]?.side === attacker.side);
  return targets[Math.max(0, rank.indexOf(attacker.id)) % targets.length];
}

/** The weapon named, or else the one in hand. */
export function weaponFor(field: Field, creature: Creature, id?: string): Item | undefined {
  const named = itemOf(creature, id);
  if (named && !isDropped(field, named)) return named;
  return readyWeapon(creature);
}

type Strike = Omit<Extract<Intent, { do: 'strike' }>, 'do'>;

/** One attack roll. True once the creature has thrown all of its rolls for the turn. */
export function strike(game: Game, attacker: Creature, intent: Strike, braced = false): boolean {
  const { state, play } = game;
  const [field, turn] = [fieldOf(state), turnOf(state)];
  const wanted = weaponFor(field, attacker, intent.weapon);
  const stuck = wanted && isWeapon(wanted) && !wanted.inUse && !equip(game, attacker, wanted);
  const weapon = stuck ? readyWeapon(attacker) : wanted;
  if (!weapon && !hasNaturalAttack(attacker)) return true;
  if (!turn.flurry) {
    const apart = !isEngaged(field.battle);
    if (!closeIn(game, attacker)) return true;
    if (apart && receiveCharge(game)) return false;
    overawe(game, attacker);
  }
  const targets = meleeTargets(field, attacker, weapon).filter(
    (each) => hasPlace(turn, attacker, each) && (!turn.flurry?.multiple || statureOf(each) === 'normal'),
  );
  // Spare rolls go to those who still fight.
  const willing = turn.flurry && targets.length > 1 ? targets.filter(isStanding) : targets;
  const target = targets.find(({ id }) => id === intent.target) ?? pickTarget(field, { weapon }, attacker, willing);
  if (!target) return true;
  if (!turn.flurry) {
    const left = rollRange(play.dice, attackRolls(attacker, target), { why: 'for attacks', by: attacker.side });
    turn.flurry = { left, multiple: left > 1 && statureOf(target) === 'normal' };
  }
  const { flurry } = turn;
  const from = takePlace(turn, attacker, target);
  const charging = (turn.advanced[attacker.side] ?? 0) > 0;
  const subdue = intent.subdue && canBeSubdued(target);
  attack(game, blowAt(field, attacker, target, { weapon, multiple: flurry.multiple, from, charging, braced, subdue }));
  return --flurry.left <= 0;
}

/** Spears that were set against the charge strike before it lands. */
function receiveCharge({ state }: Game): boolean {
  const [{ intents }, turn] = [battleOf(state), turnOf(state)];
  const queue = turn.queue ?? [];
  const braced = queue.filter((id) => intents[id]?.do === 'brace');
  turn.queue = [...braced, ...queue.filter((id) => !braced.includes(id))];
  return braced.length > 0;
}

export function holdSpear(game: Game, creature: Creature): boolean {
  const { state } = game;
  const charged = (turnOf(state).advanced[otherSide(creature.side)] ?? 0) > 0;
  return !isEngaged(battleOf(state)) || strike(game, creature, {}, charged);
}

export function riposte(game: Game, by: Creature, target: Creature): void {
  if (!isStanding(by) || !isStanding(target)) return;
  tellDeed(game, 'counters', by);
  attack(game, blowAt(fieldOf(game.state), by, target, { weapon: readyWeapon(by) }));
}

const MOST_GRAPPLERS = 6;

/** Everyone who means to overbear this target does so together, as the first of them acts. */
export function overbear(game: Game, first: Creature, targetId: string): void {
  const { state, play } = game;
  const [field, turn] = [fieldOf(state), turnOf(state)];
  const target = meleeTargets(field, first).find(({ id }) => id === targetId);
  if (!target || !isStanding(target)) return;
  const joins = (id: string): boolean => {
    const intent = field.battle.intents[id];
    return intent?.do === 'overbear' && intent.target === targetId;
  };
  const band = (turn.queue ?? []).filter(joins).flatMap((id) => state.creatures[id] ?? []);
  turn.queue = turn.queue?.filter((id) => !joins(id));
  const dangerous = !target.types.includes('man-type') || hasNaturalAttack(target) || readyWeapon(target) !== undefined;
  const grapplers = band
    .filter((each) => isStanding(each) && closeIn(game, each))
    .slice(0, MOST_GRAPPLERS)
    .filter((each) => !dangerous || rollToHit(game, blowAt(field, each, target)).margin >= 0);
  if (grapplers.length === 0) return;
  const diceOf = (creature: Creature): number =>
    creature.careers.length > 0 ? creature.hitDice.dice : levelOf(creature);
  const count = sumBy(grapplers, diceOf);
  const weight = play.dice.roll(count, 6, { why: 'to overbear', by: first.side, wants: 'high' });
  const strength = play.dice.roll(diceOf(target), 6, { why: 'to resist', by: target.side, wants: 'high' });
  const dice = { faces: strength.faces, note: `${strength.total} against ${weight.total}` };
  if (weight.total === strength.total) return tellDeed(game, 'struggles', target, { dice });
  const pinned = weight.total > strength.total && !has(target, 'formless');
  if (pinned) addCondition(target, { id: 'pinned' });
  else for (const each of grapplers) addCondition(each, { id: 'thrown-back', minutes: 2 });
  tellDeed(game, pinned ? 'pinned' : 'throws-off', target, { dice });
}
