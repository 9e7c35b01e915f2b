/** Character module 6.3, and the races' knacks from 12.2, which work the same way. */
import { toId } from '../../../../../core/names.ts';
import type { Attack } from '../../../attack.ts';

export interface Talent {
  readonly id: string;
  readonly name: string;
  /** The least IQ that can learn it, and how much of that IQ it takes up. */
  readonly iq: number;
  readonly cost: number;
  /** A wizard cannot learn weapons or special combat talents. */
  readonly kind: 'weapons' | 'special' | 'other';
  /** What it does in a fight or before one. Without this it does nothing there. */
  readonly effect?: string;
  readonly needs?: { readonly talent?: string; readonly st?: number; readonly adjDx?: number };
  /** A talent that makes it cheaper, and its cost then. */
  readonly discount?: { readonly talent: string; readonly cost: number };
  /** Of several talents that give the same bonus, only the best counts. */
  readonly stops?: number;
  readonly initiative?: number;
  readonly ma?: number;
  aim?(attack: Attack): number;
  damage?(attack: Attack): number;
}

type Details = Partial<Omit<Talent, 'id' | 'name' | 'iq' | 'cost'>>;

function atIq(iq: number, rows: readonly (readonly [name: string, cost: number, details?: Details])[]): Talent[] {
  return rows.map(([name, cost, details]) => ({ id: toId(name), name, iq, cost, kind: 'other', ...details }));
}

const wields = (what: string): Details => ({ kind: 'weapons', effect: `Can use ${what}` });
const special = (effect: string, details: Details = {}): Details => ({ kind: 'special', effect, ...details });
const after = (talent: string): Details => ({ needs: { talent } });

export const TALENTS: readonly Talent[] = [
  ...atIq(7, [
    ['Knife', 1, { ...wields('a dagger'), discount: { talent: 'sword', cost: 0 } }],
    ['Sword', 2, wields('any sword, and a dagger')],
    ['Ax/Mace', 2, wields('axes, maces and hammers')],
    ['Pole Weapons', 2, wields('javelins, spears, halberds and pike axes')],
    ['Bow', 2, wields('bows and slings')],
    ['Crossbow', 1, wields('crossbows')],
    ['Shield', 1, wields('any shield')],
  ]),
  ...atIq(8, [
    ['Guns', 2],
    ['Sex Appeal', 1],
    [
      'Thrown Weapons',
      2,
      special('+2 DX to throw, and can throw a slung weapon', { aim: ({ manner }) => (manner === 'throw' ? 2 : 0) }),
    ],
    ['Running', 2, { effect: '+2 MA', ma: 2 }],
    ['Horsemanship', 1],
    ['Literacy', 1],
    ['Swimming', 1],
    ['Languages', 1],
  ]),
  ...atIq(9, [
    ['Diving', 1, after('swimming')],
    ['Priest', 2],
    ['Bard', 2],
    ['Detect Traps', 2],
    ['Charisma', 2],
    ['Alertness', 2],
    ['Acute Hearing', 3],
    ['Silent Movement', 2],
    ['Animal Handler', 2],
    ['Recognize Value', 1],
    ['Driver', 1],
    ['Missile Weapons', 3, special('+3 DX to shoot', { aim: ({ weapon }) => (weapon.kind === 'missile' ? 3 : 0) })],
    ['Climbing', 1],
    ['Warrior', 2, special('Stops 1 hit', { needs: { st: 14 }, stops: 1 })],
    ['Veteran', 3, special('Stops 2 hits, in place of 1', { needs: { st: 16, talent: 'warrior' }, stops: 2 })],
  ]),
  ...atIq(10, [
    ['Remove Traps', 1, after('detect-traps')],
    ['New Followers', 2, after('charisma')],
    ['Diplomacy', 1],
    ['Naturalist', 2],
    ['Business Sense', 2],
    ['Armourer', 2],
    ['Engineer', 2],
    ['Thief', 2],
  ]),
  ...atIq(11, [
    // The book gives no cost: 3 is a stand-in.
    ['Two Weapons', 3, special('Strikes with a second weapon, at −4 DX', { needs: { adjDx: 13 } })],
    ['Tactics', 1, special('+1 to the side’s initiative', { initiative: 1 })],
    ['Physicker', 1],
    ['Detection of Lies', 2],
    ['Vet', 2, { ...after('animal-handler'), discount: { talent: 'physicker', cost: 1 } }],
    ['Mechanician', 2],
    ['Expert Horsemanship', 2],
  ]),
  ...atIq(12, [
    ['Spying', 3, after('silent-movement')],
    ['Master Thief', 2],
    ['Master Armourer', 2, { ...after('armourer'), effect: 'Makes one +1 weapon' }],
  ]),
  ...atIq(13, [
    ['Chemist', 3, { effect: 'Makes $500 of chemical potions' }],
    ['Master Mechanician', 2, after('mechanician')],
    ['Scholar', 3, after('literacy')],
    ['Strategist', 2, special('+2 to the side’s initiative', { ...after('tactics'), initiative: 2 })],
    ['Mathematician', 2, after('literacy')],
  ]),
  ...atIq(14, [
    ['Master Physicker', 2, after('physicker')],
    ['Theologian', 2, after('priest')],
    ['Alchemy', 3, { effect: 'Makes $500 of alchemical potions' }],
    ['Master Bard', 2, after('bard')],
  ]),
];

const fromAfar = ({ manner }: Attack): boolean => manner !== 'strike';

const KNACKS = atIq(0, [
  ['Dwarf', 0, { damage: ({ weapon }) => (weapon.talent === 'ax-mace' ? 1 : 0) }],
  ['Halfling', 0, { aim: (attack) => (fromAfar(attack) ? 3 : 0), damage: (attack) => (fromAfar(attack) ? 1 : 0) }],
]);

const byId = new Map([...TALENTS, ...KNACKS].map((talent) => [talent.id, talent]));

export function talentNamed(id: string): Talent | undefined {
  return byId.get(id);
}

const NONE: readonly Talent[] = [];
const lookedUp = new WeakMap<readonly string[], readonly Talent[]>();

export function talentsOf({ talents }: { readonly talents?: readonly string[] }): readonly Talent[] {
  if (!talents) return NONE;
  let found = lookedUp.get(talents);
  if (!found) lookedUp.set(talents, (found = talents.flatMap((id) => byId.get(id) ?? [])));
  return found;
}

/** Sword includes Knife. */
export function knows({ talents = [] }: { readonly talents?: readonly string[] }, talent: string): boolean {
  return talents.includes(talent) || (talent === 'knife' && talents.includes('sword'));
}
