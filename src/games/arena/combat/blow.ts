/** Rolling one attack against one figure. */
import { chanceThat } from '../../../core/dice/odds.ts';
import type { Modifier } from '../../../core/modifiers.ts';
import { type Attack, BROKEN, DOUBLE, DROPPED, HIT, isRanged, MISS, type RollResult, TRIPLE } from '../attack.ts';
import { editionOf } from '../edition.ts';
import type { ArenaPlay, AttackEvent, Check } from '../events.ts';
import { nearestHex } from '../facing.ts';
import { actorOf } from '../figure.ts';
import type { ArenaState, Scene } from '../state.ts';
import { brawlersWith } from './brawl.ts';
import { rollWound } from './damage.ts';
import { fumble } from './dropped.ts';
import { stopReeling, takeHits } from './injury.ts';
import { diceToHit, neededToHit, neededToMiss } from './rolls.ts';

export function attackEvent(
  { attacker, target, manner, weapon }: Attack,
  outcome: Pick<AttackEvent, 'intent' | 'check' | 'hit' | 'wound'>,
): AttackEvent {
  return {
    type: 'attack',
    figure: actorOf(attacker),
    target: actorOf(target),
    manner,
    weapon: weapon.name,
    from: attacker.hex,
    to: nearestHex(target, attacker.hex),
    ...outcome,
  };
}

/** Tells how an attack came out, and does its damage if it hit. Returns whether anything solid was hit. */
export function land(
  state: ArenaState,
  aimed: Attack,
  roll: { intent: AttackEvent['intent']; check: Check | null; multiplier: number },
  play: ArenaPlay,
): boolean {
  const hit = roll.multiplier > 0;
  const interception = hit ? editionOf(state).intercept?.(state, aimed, play) : undefined;
  const attack = interception?.lands ?? aimed;
  const { attacker, target, manner } = attack;
  const wounds = hit && manner !== 'rush' && manner !== 'tail' && interception?.lands !== null;
  const wound = wounds ? rollWound(state, attack, roll.multiplier, play) : null;
  if (play.listening) play.tell(attackEvent(attack, { intent: roll.intent, check: roll.check, hit, wound }));
  interception?.sequel();
  if (!wound || wound.hits === 0) return hit && !interception?.passesThrough;
  if (!isRanged(attack) && target.side !== attacker.side) attacker.turn.hurt = [...attacker.turn.hurt, target.id];
  takeHits(state, target, wound.hits, attacker, play);
  return true;
}

/** A missile that hits a brawl strikes anyone in it. */
function whoeverItHits(state: ArenaState, attack: Attack, play: ArenaPlay): Attack {
  if (!isRanged(attack) || attack.target.brawl === null) return attack;
  const pile = brawlersWith(state, attack.target);
  const { total } = play.dice.roll(1, pile.length, { why: 'for who in the brawl is hit' });
  return { ...attack, target: pile[total - 1] ?? attack.target };
}

export function rollToHit(state: ArenaState, attack: Attack, intent: 'aimed' | 'stray', play: ArenaPlay): RollResult {
  const modifiers: Modifier[] | undefined = play.listening ? [] : undefined;
  const needed = neededToHit(state, attack, modifiers);
  const dice = diceToHit(attack);
  const reading = (total: number): RollResult => editionOf(state).readRoll(total, needed, dice);
  const { total, faces } = play.dice.roll(dice, 6, { why: 'to hit', by: attack.attacker.side, wants: 'low', reading });
  const result = reading(total);
  const { multiplier } = result;
  const check = modifiers ? { faces, needed, modifiers } : null;
  const struck = multiplier > 0 ? whoeverItHits(state, attack, play) : attack;
  return land(state, struck, { intent, check, multiplier }, play) || multiplier === 0 ? result : MISS;
}

/** A failed roll to miss an enemy does it no harm: the weapon just falls at its feet. */
export const FALLS_SHORT: RollResult = { multiplier: 0, mishap: null };

const WILD_ROLLS_FROM = 14;
const WILD_ROLLS = [HIT, DOUBLE, TRIPLE, DROPPED, BROKEN];
const WILD_SPELLS = [HIT, DOUBLE, DOUBLE, TRIPLE, TRIPLE];

function readRollToMiss(view: Scene, { attacker, target, manner }: Attack, total: number, needed: number): RollResult {
  const wild = (manner === 'spell' ? WILD_SPELLS : WILD_ROLLS)[total - WILD_ROLLS_FROM];
  if (wild) return wild;
  if (editionOf(view).readRoll(total, needed, 3).multiplier > 0) return MISS;
  return target.side === attacker.side || manner === 'spell' ? HIT : FALLS_SHORT;
}

/** The chance of getting an attack cleanly past someone. */
export function chanceToMiss(view: Scene, attack: Attack): number {
  const needed = neededToMiss(view, attack);
  return chanceThat(3, 6, (total) => readRollToMiss(view, attack, total, needed) === MISS);
}

export function rollToMiss(state: ArenaState, attack: Attack, play: ArenaPlay): RollResult {
  const modifiers: Modifier[] = [];
  const needed = neededToMiss(state, attack, modifiers);
  const { total, faces } = play.dice.roll(3, 6, { why: 'to miss', by: attack.attacker.side, wants: 'low' });
  const result = readRollToMiss(state, attack, total, needed);
  const { multiplier } = result;
  const solid = land(state, attack, { intent: 'spare', check: { faces, needed, modifiers }, multiplier }, play);
  return solid || multiplier === 0 ? result : MISS;
}

/** A blow at close quarters. One that misses in a brawl may hit the other enemies there, and then the friends. */
export function strike(state: ArenaState, attack: Attack, play: ArenaPlay): void {
  const { attacker, target } = attack;
  let result = rollToHit(state, attack, 'aimed', play);
  if (result === MISS && target.brawl !== null && attack.manner !== 'brawl') {
    const others = brawlersWith(state, target).filter((other) => other !== target);
    for (const foe of others.filter(({ side }) => side !== attacker.side)) {
      if (result === MISS) result = rollToHit(state, { ...attack, target: foe }, 'stray', play);
    }
    for (const friend of others.filter(({ side }) => side === attacker.side)) {
      if (result === MISS) result = rollToMiss(state, { ...attack, target: friend }, play);
    }
  }
  stopReeling(state, attacker);
  fumble(state, attacker, attack.weapon, result, play);
}
