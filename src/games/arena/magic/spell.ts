/** A spell is a record, and the rules call whichever of its hooks it has. */
import { toId } from '../../../core/names.ts';
import type { Hex } from '../../../hex/index.ts';
import type { Attack } from '../attack.ts';
import type { ArenaPlay } from '../events.ts';
import type { Damage } from '../gear.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import type { Sum } from '../sum.ts';
import type { CastAction, Effect, TerrainKind, Unreality } from './state.ts';

export type SpellKind = 'missile' | 'thrown' | 'creation' | 'special';

/** What the wizard points at. */
export type Aim =
  | { readonly at: 'nothing' }
  /** `target`, or `hex` as a guess. With `orHex`, a hex is a target in its own right. */
  | { readonly at: 'figure'; readonly orHex?: boolean }
  /** `hex`, with its neighbours. With `orFigure`, one `target` instead. */
  | { readonly at: 'megahex'; readonly orFigure?: boolean }
  /** Any `hex` of the map, and a `facing`. */
  | { readonly at: 'destination' }
  /** `hex` and `facing`, for one of the edition's monsters. */
  | { readonly at: 'being'; readonly monster: string }
  /** Up to `most` connected `hexes`. */
  | { readonly at: 'barrier'; readonly terrain: TerrainKind; readonly most: number }
  /** The original as `target`, and the `hex` next to it. */
  | { readonly at: 'double'; readonly most: number };

/** One attempt at a spell. It lives for one step and is never stored. */
export interface Casting {
  readonly spell: Spell;
  readonly caster: Figure;
  readonly target: Figure | undefined;
  readonly action: CastAction;
  /** 2 or 3 after a lucky roll. */
  readonly multiplier: number;
}

export interface Choice {
  readonly id: string;
  readonly name: string;
  /** What is pointed at after this choice, where that depends on it. */
  readonly aim?: Aim;
}

/** What a spell does while it is on a figure. */
export interface EffectHooks {
  dx?(effect: Effect): number;
  /** Added to its IQ. */
  wits?(effect: Effect): number;
  /** Added to the DX of attacks and spells against the figure, unless they are made with Mage Sight. */
  readonly obscures?: number;
  /** Hides the figure. Nothing else that obscures it adds to this. */
  readonly conceals?: boolean;
  /** Its DX penalty is one of sight, so it does not add to that for an invisible target. */
  readonly blinds?: boolean;
  readonly seesAll?: boolean;
  /** Hits stopped from each attack. Of several such spells, only the best counts. */
  readonly stops?: number;
  /** What the figure's MA is multiplied by. */
  readonly pace?: number;
  readonly flyingMa?: number;
  /** The figure can neither move nor act. */
  helpless?(view: Scene, figure: Figure, effect: Effect): boolean;
  /** The figure is here only by this spell. */
  readonly sustainsBeing?: boolean;
  /** No other spell can touch the figure. */
  readonly wardsOffSpells?: boolean;
  /** It is a sleep, from which a blow or a shaking wakes the figure. */
  readonly endsWhenHit?: boolean;
  /** It is a rope, which can be untied. */
  readonly binds?: boolean;
  /** The figure must keep moving away from the effect's `hex`. */
  readonly repels?: boolean;
  /** The figure obeys the caster, and gets a saving roll against suicidal orders. */
  readonly controls?: boolean;
  /** An attack is about to hit the figure. Gives the attack that lands instead, if another does. */
  deflect?(attack: Attack): Attack | undefined;
  atTurnEnd?(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void;
  /** The effect has just been taken off the figure. */
  onEnd?(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void;
}

export interface Spell extends EffectHooks {
  readonly id: string;
  readonly name: string;
  readonly iq: number;
  readonly kind: SpellKind;
  readonly summary: string;
  /** The ST to cast it, and to renew it each turn. */
  readonly cost: number;
  readonly upkeep: number;
  /** The wizard chooses how much ST to put in. */
  readonly variable?: boolean;
  /** How long it lasts, counting the turn in which it is cast. */
  readonly turns?: number;
  readonly aim: Aim;
  /** It takes no roll, or a roll against IQ in place of DX. */
  readonly automatic?: boolean;
  readonly rollsOnIq?: boolean;
  /** What it creates can be put no farther off than this. */
  readonly inOwnMegahex?: boolean;
  /** It is meant for friends. */
  readonly friendly?: boolean;
  /** It can be cast on the wizard, though it is not only for friends. */
  readonly onSelf?: boolean;
  /** It can be cast as "secret protection". */
  readonly secret?: boolean;
  /** Practice combat allows it, or not, whatever its kind. */
  readonly inPractice?: boolean;
  /** A missile's damage for each ST. */
  readonly damage?: Damage;
  /** The hits with which a missile blasts through a created wall. */
  readonly breaksWalls?: number;
  readonly unreal?: Unreality;
  /** The cost, where that depends on the target or the distance. */
  costFor?(casting: Casting): number;
  /** What it costs when a Spell Shield stops it, if not its whole cost. */
  readonly costIfWarded?: number;
  /** The values of `action.choice`. One must be picked. */
  choices?(view: Scene, caster: Figure, target: Figure | undefined): readonly Choice[];
  /** Why it would not work. It is asked again, of the truth, when the spell takes effect. */
  refusal?(view: Scene, casting: Casting): string | undefined;
  /** Left out, the spell is simply put on its target. */
  takeEffect?(state: ArenaState, casting: Casting, play: ArenaPlay): void;
}

/** What an edition says about magic. */
export interface Magic {
  readonly spells: ReadonlyMap<string, Spell>;
  /** Whether creations and protections are secret, and figures can hide. */
  readonly secrets: boolean;
  /** Turns added to every duration: 1 where the turn of casting does not count. */
  readonly extraTurns: number;
  /** Rolls a missile spell that has been paid for, and does its damage. */
  hurl(state: ArenaState, casting: Casting, play: ArenaPlay): void;
  /** What follows a successful roll for any other spell: `takeEffect`, now or later. */
  resolve(state: ArenaState, action: CastAction, multiplier: number, play: ArenaPlay): void;
  /** What makes a target hard to see, where that is not as in Wizard. */
  addSight?(view: Scene, looker: Figure, target: Figure | undefined, hex: Hex, sum: Sum): void;
  /** The edition's own reasons against a casting. */
  refusal?(view: Scene, casting: Casting): string | undefined;
}

type Particulars = Pick<Spell, 'name' | 'iq' | 'summary'> & Partial<Spell>;

/** A maker of spells of one kind. */
export function spellsOfKind(kind: SpellKind, aim: Aim): (particulars: Particulars) => Spell {
  return (particulars) => ({ id: toId(particulars.name), kind, aim, cost: 1, upkeep: 0, ...particulars });
}

export function spellbook(spells: readonly Spell[]): ReadonlyMap<string, Spell> {
  return new Map(spells.toSorted((one, other) => one.iq - other.iq).map((spell) => [spell.id, spell]));
}
