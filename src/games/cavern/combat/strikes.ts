/** An attack roll against a fortitude roll: its sums, its odds and its result (p. 8–9). */
import { type Modifier, sumOf } from '../../../core/modifiers.ts';
import { distance } from '../../../dungeon/index.ts';
import { type Check, diceFor, faceChance, modifiersFor, rollCheck } from '../checks.ts';
import { vitLost } from '../data/damage.ts';
import type { Item } from '../data/items.ts';
import type { Blast } from '../data/spells.ts';
import type { CavernPlay, Rolled } from '../events.ts';
import {
  actorOf,
  armourOf,
  type Board,
  foesBeside,
  groundFor,
  has,
  isOutnumbered,
  isProof,
  turnsMissiles,
  weaponOf,
} from '../models.ts';
import { numbersOf } from '../sheet.ts';
import type { CavernState, Model } from '../state.ts';
import { announce, harm, slay } from './injury.ts';
import { isObscured } from './lines.ts';

export interface Strike {
  readonly kind: 'melee' | 'shot' | 'blast';
  readonly weapon: string;
  readonly attack: Check;
  /** Faces up to this miss. */
  readonly fumble: number;
  readonly defence: Check;
  readonly rating: number;
  /** Added to a winning margin. */
  readonly margin: readonly Modifier[];
  readonly woundsTimes: number;
  /** It cannot harm this target. */
  readonly futile: boolean;
}

function fortitude(self: Model, foe: Model | undefined, melee: boolean, pierce: number): Check {
  const modifiers = [{ label: 'FOR', value: numbersOf(self.sheet).stats.for }];
  const armour = armourOf(self);
  if (armour > 0) modifiers.push({ label: 'Armour', value: armour });
  if (armour > 0 && pierce > 0) modifiers.push({ label: 'Armour pierced', value: -Math.min(armour, pierce) });
  if (self.vit === 0) return { dice: 0, modifiers };
  const moment = { self, foe, melee };
  modifiers.push(...modifiersFor('fortitude', moment));
  const halved = self.shaken !== null || self.feeding > 0 || foe?.hidden === true;
  return { dice: diceFor('fortitude', moment, weaponOf(self)), halved, modifiers };
}

/** Long Reach is lost to a model already in melee, unless its opponent there is outnumbered. */
function meetsCharge(board: Board, defender: Model, charger: Model): boolean {
  if (defender.vit === 0 || !weaponOf(defender).special?.includes('long-reach')) return false;
  return foesBeside(board, defender).every((foe) => foe.id === charger.id || isOutnumbered(board, foe, defender));
}

/** For a preview, `self` may be a copy that stands where its charge would end. */
export function meleeStrike(board: Board, self: Model, foe: Model, charged: boolean): Strike {
  const weapon = weaponOf(self);
  const charging = charged && !meetsCharge(board, foe, self);
  const moment = { self, foe, melee: true, charging };
  const modifiers = [
    { label: 'MEL', value: numbersOf(self.sheet).stats.mel },
    ...modifiersFor('melee', moment, weapon),
  ];
  if (charging) modifiers.push({ label: 'Charge', value: 1 });
  const { stairs } = groundFor(board).map;
  const onStairs = ({ at }: Model): boolean => stairs.some((flight) => flight.at === at && flight.leads !== 'down');
  if (onStairs(self) && !onStairs(foe)) modifiers.push({ label: 'Higher ground', value: 1 });
  const covert = self.hidden && weapon.special?.includes('covert');
  return {
    kind: 'melee',
    weapon: weapon.name,
    attack: { dice: diceFor('melee', moment, weapon), modifiers },
    fumble: weapon.special?.includes('cumbersome') ? 2 : 1,
    defence: fortitude(foe, self, true, covert ? Infinity : (weapon.pierce ?? 0)),
    rating: covert ? 2 : (weapon.rating ?? 1),
    margin: modifiersFor('margin', moment, weapon),
    woundsTimes: weapon.woundsTimes ?? 1,
    futile: !weapon.magic && isProof(foe, 'weapons'),
  };
}

export function shotStrike(board: Board, self: Model, foe: Model, weapon: Item): Strike {
  const moment = { self, foe };
  const modifiers = [
    { label: 'ACC', value: numbersOf(self.sheet).stats.acc },
    ...modifiersFor('accuracy', moment, weapon),
    ...modifiersFor('shotAt', { self: foe }),
  ];
  const band = Math.ceil(distance(self.at, foe.at) / (weapon.range ?? 1));
  if (band === 1) modifiers.push({ label: 'Short range', value: 1 });
  if (band > 2 && !has(self, 'marksman')) modifiers.push({ label: 'Long range', value: -1 });
  if (isObscured(board, self.at, foe.at)) modifiers.push({ label: 'Partly obscured', value: -1 });
  if (foe.aloft) modifiers.push({ label: 'In flight', value: -1 });
  return {
    kind: 'shot',
    weapon: weapon.name,
    attack: { dice: diceFor('accuracy', moment, weapon), modifiers },
    fumble: 1,
    defence: fortitude(foe, self, false, 0),
    rating: weapon.rating ?? 1,
    margin: [],
    woundsTimes: 1,
    futile: !weapon.magic && turnsMissiles(foe),
  };
}

export function blastStrike(name: string, { bonus, pierce, rating }: Blast, foe: Model): Strike {
  const attack = { dice: 1, modifiers: [{ label: name, value: bonus }] };
  const defence = fortitude(foe, undefined, false, pierce);
  return { kind: 'blast', weapon: name, attack, fumble: 0, defence, rating, margin: [], woundsTimes: 1, futile: false };
}

export interface Odds {
  /** Of at least shaking the target, and of costing it VIT. */
  readonly hit: number;
  readonly wound: number;
  readonly meanVit: number;
}

const knownOdds = new Map<string, Odds>();

export function oddsOf({ attack, defence, fumble, rating, margin, woundsTimes, futile }: Strike): Odds {
  const odds = { hit: 0, wound: 0, meanVit: 0 };
  if (futile) return odds;
  const [edge, bonus] = [sumOf(attack.modifiers) - sumOf(defence.modifiers), sumOf(margin)];
  const key = `${edge} ${attack.dice} ${defence.dice} ${defence.halved} ${fumble} ${rating} ${bonus} ${woundsTimes}`;
  const known = knownOdds.get(key);
  if (known) return known;
  for (let face = fumble + 1; face <= 10; face++) {
    for (let other = 1; other <= 10; other++) {
      const parry = defence.halved ? Math.ceil(other / 2) : other;
      const won = face + edge - (defence.dice > 0 ? parry : 0);
      if (won <= 0 || won + bonus <= 0) continue;
      const chance = faceChance(attack.dice, face) * faceChance(defence.dice || 1, other);
      const vit = vitLost(rating, won + bonus) * woundsTimes;
      odds.hit += chance;
      odds.wound += vit > 0 ? chance : 0;
      odds.meanVit += chance * vit;
    }
  }
  knownOdds.set(key, odds);
  return odds;
}

/** Meets an attack roll with the target's fortitude. Gives the VIT that it lost, and whether it doubled the attack. */
export function resolve(
  state: CavernState,
  strike: Strike,
  attack: Rolled,
  attacker: Model | undefined,
  target: Model,
  play: CavernPlay,
): { lost: number; doubled: boolean } {
  const defence = attack.die > strike.fumble ? rollCheck(play, strike.defence, 'for fortitude', target) : undefined;
  const won = defence ? attack.total - defence.total : 0;
  const margin = won > 0 ? Math.max(0, won + sumOf(strike.margin)) : 0;
  const { kind, weapon } = strike;
  if (play.listening) {
    const who = attacker && actorOf(attacker);
    play.tell({ type: 'attack', kind, who, target: actorOf(target), weapon, attack, defence, margin });
  }
  const [before, by] = [target.vit, attacker ?? 'a trap'];
  if (margin > 0) {
    const shock = kind === 'blast' ? 'spell' : 'attack';
    if (strike.futile) announce(play, target, 'immune');
    else if (before === 0) slay(state, target, attacker?.name ?? 'a trap', play);
    else harm(state, target, vitLost(strike.rating, margin) * strike.woundsTimes, attacker ? shock : 'trap', by, play);
  }
  return {
    lost: before - target.vit,
    doubled: before > 0 && defence !== undefined && defence.total >= 2 * attack.total,
  };
}
