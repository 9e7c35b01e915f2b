/** Spells and prayers (p. 17). */
import { toId } from '../../../core/names.ts';
import { byId } from './traits.ts';

/** The book's "1d10+10/ARM1/DAM4". */
export interface Blast {
  readonly bonus: number;
  readonly pierce: number;
  readonly rating: number;
}

/** What a spell can do to its target. A length of null is the rest of the encounter. */
export interface Casting {
  readonly maximum: boolean;
  readonly undead: boolean;
  bestow(effect: string, halves: number | null): void;
  daunt(vit: number): void;
  heal(fully: boolean): void;
  teleport(anywhere: boolean): void;
  control(halves: number | null): void;
}

export interface Spell {
  readonly id: string;
  readonly name: string;
  readonly kind: 'spell' | 'prayer';
  readonly range: number;
  readonly bonus: number;
  /** A friend may be the caster. An area is aimed at a square. */
  readonly aim: 'friend' | 'enemy' | 'area';
  /** What it is good for, to a computer player. */
  readonly use: 'harm' | 'daunt' | 'heal' | 'ward' | 'control' | 'other';
  readonly text: string;
  /** Its attack, plain and at maximum effect. */
  readonly blast?: readonly [Blast, Blast];
  effect?(casting: Casting): void;
}

type Row = [name: string, range: number, bonus: number, aim: Spell['aim'], use: Spell['use'], text: string];
const entry =
  (kind: Spell['kind']) =>
  ([name, range, bonus, aim, use, text]: Row, rest: Pick<Spell, 'blast' | 'effect'>): Spell => ({
    id: toId(name),
    name,
    kind,
    range,
    bonus,
    aim,
    use,
    text,
    ...rest,
  });
const [spell, prayer] = [entry('spell'), entry('prayer')];

const bestows = (id: string): Pick<Spell, 'effect'> => ({ effect: (cast) => cast.bestow(id, cast.maximum ? null : 2) });
const heals: Pick<Spell, 'effect'> = { effect: (cast) => cast.heal(cast.maximum) };
const HEALS = 'Restores 1d5 VIT, of which one point goes on ending shaken. Maximum: all VIT.';
const WARDS = 'Fortitude rolls take the better of two dice, this half and next. Maximum: the whole encounter.';

export const SPELL_POINTS = 6;

// prettier-ignore
export const SPELLS = byId<Spell>([
  spell(['Iron Will', 8, 4, 'friend', 'other', 'Bravery rolls are passed, this half and next. Maximum: the whole encounter.'], bestows('iron-will')),
  spell(['Icy Breath', 8, 4, 'enemy', 'daunt', 'The target is shaken. Maximum: it also loses 1 VIT.'], { effect: (cast) => cast.daunt(Number(cast.maximum)) }),
  spell(['Wrath of Taranis', 12, 3, 'enemy', 'harm', 'Lightning strikes at 1d10+10/ARM1/DAM4. Maximum: 1d10+13/ARM3/DAM5.'], { blast: [{ bonus: 10, pierce: 1, rating: 4 }, { bonus: 13, pierce: 3, rating: 5 }] }),
  spell(['Touch of Belenos', 6, 3, 'friend', 'heal', HEALS], heals),
  spell(['Teleport', 4, 3, 'friend', 'other', 'The target moves twice its SPE, through anything, to a known square. Maximum: any known square.'], { effect: (cast) => cast.teleport(cast.maximum) }),
  spell(['Shield of Beset', 6, 3, 'friend', 'ward', WARDS], bestows('warded')),
  spell(['Rain of Svarog', 6, 2, 'area', 'harm', 'Fire falls on 3 by 3 squares at 1d10+6/ARM1/DAM2. Maximum: 4 by 4 at 1d10+8/ARM2/DAM3.'], { blast: [{ bonus: 6, pierce: 1, rating: 2 }, { bonus: 8, pierce: 2, rating: 3 }] }),
  spell(['Master of Puppets', 8, 2, 'enemy', 'control', 'You play the target for this half, unless it leads, casts, is shaken or is in melee. Maximum: the whole encounter.'], { effect: (cast) => cast.control(cast.maximum ? null : 1) }),
  prayer(['Holy Aura', 6, 2, 'friend', 'other', 'The target is Fearsome to the undead, this half and next. Maximum: the whole encounter.'], bestows('holy-aura')),
  prayer(['Shelter of the Righteous', 6, 3, 'friend', 'ward', WARDS], bestows('warded')),
  prayer(['Divine Radiance', 8, 4, 'enemy', 'daunt', 'The target is shaken, and loses 1 VIT if undead. Maximum: 1 VIT more.'], { effect: (cast) => cast.daunt(Number(cast.maximum) + Number(cast.undead)) }),
  prayer(['Laying of Hands', 6, 3, 'friend', 'heal', HEALS], heals),
]);

export const SPELL_ALIASES = { 'freezing breath': 'icy-breath' };

export const spellsOfKind = (kind: Spell['kind']): Spell[] => [...SPELLS.values()].filter((each) => each.kind === kind);
