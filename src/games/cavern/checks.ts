/** Every roll's dice and modifiers, listed once for the roll itself, for previews and for the computer's play. */
import { type Modifier, sumOf } from '../../core/modifiers.ts';
import { clamp } from '../../core/numbers.ts';
import { distance } from '../../dungeon/index.ts';
import type { Item } from './data/items.ts';
import type { Moment, Observation, Sum } from './data/traits.ts';
import type { CavernPlay, Rolled, Tested, TestKind } from './events.ts';
import { actorOf, has, isAble, traitsOf } from './models.ts';
import { numbersOf } from './sheet.ts';
import type { Model, Table } from './state.ts';

export interface Check {
  /** How many d10 to roll, keeping the highest. */
  readonly dice: number;
  /** Read as a d5. */
  readonly halved?: boolean;
  readonly modifiers: readonly Modifier[];
}

export interface Test extends Check {
  readonly needed: number;
  /** Faces up to this fail, whatever the total. */
  readonly fumble?: number;
}

/** What a model's traits, and the weapon in use, add to a sum. */
export function modifiersFor(sum: Sum, moment: Moment, weapon?: Item): Modifier[] {
  const modifiers: Modifier[] = [];
  const traits = traitsOf(moment.self);
  for (let index = weapon ? -1 : 0; index < traits.length; index++) {
    const trait = index < 0 ? weapon : traits[index];
    const adds = trait?.adds?.[sum];
    const value = typeof adds === 'function' ? adds(moment) : adds;
    if (trait && value) modifiers.push({ label: trait.name, value });
  }
  return modifiers;
}

export function diceFor(sum: Sum, moment: Moment, weapon?: Item): number {
  let dice = 1;
  const traits = traitsOf(moment.self);
  for (let index = weapon ? -1 : 0; index < traits.length; index++) {
    const extra = (index < 0 ? weapon : traits[index])?.extraDie?.[sum];
    if (extra === true || extra?.(moment)) dice++;
  }
  return dice;
}

export const plainTest = (needed: number, modifiers: readonly Modifier[] = []): Test => ({
  dice: 1,
  modifiers,
  needed,
});

export function observationTest(table: Table, self: Model, kind: Observation = 'observation'): Test {
  const modifiers = modifiersFor('observation', { self });
  if (kind !== 'observation') modifiers.push(...modifiersFor(kind, { self }));
  const mapped = kind === 'search' && table.models.some((model) => model.side === self.side && has(model, 'map'));
  if (mapped) modifiers.push({ label: 'Map', value: 1 });
  return { dice: diceFor(kind, { self }), modifiers, needed: 6 };
}

export function spotTest(table: Table, self: Model, quarry: Model): Test {
  const test = observationTest(table, self);
  const training = quarry.sheet.training;
  return training ? { ...test, modifiers: [...test.modifiers, { label: 'Stealth training', value: -training }] } : test;
}

const rankOf = (model: Model): number =>
  numbersOf(model.sheet).traits.reduce((most, { leads = 0 }) => Math.max(most, leads), 0);

/** +1 from a friend of higher rank within its reach. */
export function leadership(table: Table, self: Model): Modifier[] {
  const leader = table.models.find((other) => {
    if (other.side !== self.side || !isAble(other)) return false;
    const rank = rankOf(other);
    return rank > 0 && distance(other.at, self.at) <= rank && rank > rankOf(self);
  });
  return leader ? [{ label: `Led by ${leader.name}`, value: 1 }] : [];
}

export function braveryTest(table: Table, self: Model): Test {
  const iron = traitsOf(self).find(({ passesBravery }) => passesBravery);
  if (iron) return { dice: 0, modifiers: [{ label: iron.name, value: 11 }], needed: 11 };
  return plainTest(11, [{ label: 'BRA', value: numbersOf(self.sheet).stats.bra }, ...leadership(table, self)]);
}

export function castingTest(self: Model, spell: string): Test {
  const modifiers = [
    { label: 'Casting bonus', value: self.sheet.spells[spell] ?? 0 },
    ...modifiersFor('casting', { self }),
  ];
  return { dice: diceFor('casting', { self }), modifiers, needed: 11, fumble: 1 };
}

/** The chance that the highest of these dice shows this face. */
export const faceChance = (dice: number, face: number): number => (face / 10) ** dice - ((face - 1) / 10) ** dice;

export function chanceOf({ dice, modifiers, needed, fumble = 0 }: Test): number {
  const least = needed - sumOf(modifiers);
  if (dice === 0) return Number(least <= 0);
  return 1 - (clamp(least - 1, fumble, 10) / 10) ** dice;
}

/** Each die is a roll of its own, since exact odds see only totals. */
export function rollCheck(play: CavernPlay, check: Check, why: string, roller?: Model, secret = false): Rolled {
  const faces: number[] = [];
  let die = 0;
  for (let count = 0; count < check.dice; count++) {
    const { total } = play.dice.roll(1, 10, { why, by: roller?.side, wants: roller && 'high', secret });
    faces.push(total);
    die = Math.max(die, check.halved ? Math.ceil(total / 2) : total);
  }
  return { faces, die, modifiers: check.modifiers, total: die + sumOf(check.modifiers) };
}

export function rollTest(play: CavernPlay, test: Test, why: string, roller: Model, secret = false): Tested {
  const { faces, die, modifiers, total } = rollCheck(play, test, why, roller, secret);
  const passed = total >= test.needed && (test.dice === 0 || die > (test.fumble ?? 0));
  return { faces, die, modifiers, total, needed: test.needed, passed };
}

export const D5: Check = { dice: 1, halved: true, modifiers: [] };

const PURPOSES: Readonly<Record<TestKind, string>> = {
  alertness: 'to react first',
  recover: 'to recover from being shaken',
  dare: 'to dare a charge',
  stand: 'to stand firm',
  hunger: 'to resist feeding',
  wits: 'to keep its wits',
  spot: 'to spot a hidden enemy',
  jump: 'to jump',
  dodge: 'to avoid the trap',
  web: 'to avoid the web',
  venom: 'to withstand the venom',
  shrug: 'to shrug off being shaken',
  resist: 'to resist magic',
  pick: 'to pick the lock',
  force: 'to break the lock',
  disarm: 'to disarm the trap',
  persuade: 'to win their trust',
};

/** Rolls a test in the open, and tells of it. */
export function attempt(play: CavernPlay, kind: TestKind, model: Model, test: Test): Tested {
  const roll = rollTest(play, test, PURPOSES[kind], model);
  if (play.listening) play.tell({ type: 'test', kind, who: actorOf(model), roll });
  return roll;
}
