/** The shapes of a fight. All are plain data; a `readonly` part is replaced, never changed, so copies share it. */
import type { Outcome, Side, Viewer } from '../../core/game.ts';
import type { FigureDocument } from '../../core/module.ts';
import type { Direction, Hex, Size } from '../../hex/index.ts';
import type { ArenaAction, AttackingAction } from './actions.ts';
import type { ArenaEvent } from './events.ts';
import type { Armor, Damage, Gear, Weapon } from './gear.ts';
import type { Effect, Patch } from './magic/state.ts';
import type { Result } from './victory.ts';

export interface ArenaMap {
  readonly name: string;
  /** The floor. Every other hex is wall. */
  readonly hexes: readonly Hex[];
  /** The starred hexes at each way in. */
  readonly entrances: readonly (readonly Hex[])[];
  /** The direction to draw pointing right: see `centerOf`. */
  readonly east: Direction;
  /** Hexes with no floor, which missiles can cross. */
  readonly pits?: readonly Hex[];
  /** Floor hexes that are drawn as an open door. */
  readonly doorway?: readonly Hex[];
  /** It is a tunnel, with no room to fly over anything. */
  readonly roofed?: boolean;
}

export type Stakes = 'death' | 'arena' | 'practice';

export interface HouseRules {
  readonly guided?: boolean;
  readonly defendAfterHalfMove?: boolean;
  readonly quickHeavyCrossbow?: boolean;
  readonly timeLimits?: boolean;
  readonly courtesy?: boolean;
  readonly ironHindersMagic?: boolean;
  readonly cappedMissiles?: boolean;
  /** The first that holds decides the game. */
  readonly results?: readonly Result[];
}

export interface ArenaSide {
  readonly name: string;
  /** Where it came in, and where it may escape from arena combat. */
  readonly door: readonly Hex[];
}

/** What a figure is, apart from anything that a fight does to it. */
export interface Sheet {
  readonly name: string;
  /** The id of its race or monster. */
  readonly kind: string;
  readonly icon: string | null;
  /** Basic ST, which wounds do not change. */
  readonly st: number;
  readonly dx: number;
  readonly iq: number;
  /** With its armour on. */
  readonly ma: number;
  /** 0 if it cannot fly. */
  readonly flyingMa: number;
  readonly size: Size;
  readonly armor: Armor | null;
  /** Hits stopped by its own skin. */
  readonly hide: number;
  /** Teeth or claws, which are always ready. */
  readonly natural: Weapon | null;
  /** Its bare-handed damage in a brawl, where that does not depend on the foe's ST. */
  readonly fists: Damage | null;
  readonly usesGear: boolean;
  /** Added to the DX of anyone who attacks it. */
  readonly elusive: number;
  readonly sidesAreFront: boolean;
  /** Added to its DX when it throws. */
  readonly throwing: number;
  /** It can ready a weapon and throw it in one turn. */
  readonly quickThrow: boolean;
  /** Present for a wizard. An enemy's view leaves it empty. */
  readonly spells?: readonly string[];
  /** The beings that this wizard conjures to its own order, by monster id. An enemy's view leaves them out. */
  readonly summons?: Readonly<Record<string, Pick<Figure, 'sheet' | 'ready' | 'slung'>>>;
  /** Left out for people and other humanoids. */
  readonly nature?: 'animal' | 'dragon';
  /** A dragon's fire, and the ST that each breath costs it. */
  readonly breath?: { readonly damage: Damage; readonly cost: number };
}

export type Posture = 'standing' | 'kneeling' | 'prone';

/** The unconscious and the dead lie where they fell. Those who fled, yielded or vanished have left the map. */
export type Status = 'fighting' | 'unconscious' | 'dead' | 'fled' | 'yielded' | 'vanished';

/** What a figure has done and suffered in this turn. */
export interface TurnSoFar {
  /** It was engaged when the turn began, so its last shot is gone. Noted only for those with a missile weapon. */
  beganEngaged: boolean;
  hasMoved: boolean;
  /** MA spent. */
  moved: number;
  flew: boolean;
  /** It moved while engaged. */
  shifted: boolean;
  /** It knelt or lay down. */
  gotDown: boolean;
  /** Its move ended with three hexes in a straight line. */
  ranStraight: boolean;
  /** The enemies that its move brought it next to. */
  charged: readonly string[];
  /** The option that it took, or `fall` if it lost the chance. While null it may still defend or dodge. */
  option: string | null;
  /** The last phase in which its turn to act came. */
  askedIn: string | null;
  /** It chose not to defend or dodge, and is not asked again. */
  unguarded: boolean;
  /** An enemy has declined to grapple with it. */
  rebuffed: boolean;
  /** Hits taken, after armour. */
  hits: number;
  /** The enemies that it has hurt at close quarters, and so may force back. */
  hurt: readonly string[];
  retreated: boolean;
  /** A spell has doubled how far it may move and still act. */
  hastened?: boolean;
  /** It began the turn on the ground, so it has half its flying MA. */
  tookOff?: boolean;
  /** The hex that it disengaged from, where slower enemies may still strike at it. */
  leftFrom?: Hex;
  /** Hits from fire, before armour. */
  burned?: number;
  /** It has had its chance to renew spells; suffered the ground that it stands on; lashed its tail. */
  renewed?: boolean;
  weathered?: boolean;
  lashed?: boolean;
  /** A friend has tried to wake it. */
  shaken?: boolean;
}

export interface Figure {
  readonly id: string;
  side: Side;
  sheet: Sheet;
  /** ST left. */
  st: number;
  status: Status;
  /** Its head, if it covers several hexes. */
  hex: Hex;
  facing: Direction;
  posture: Posture;
  /** It fell rather than lay down, and must stand before it does anything else. */
  downed: boolean;
  /** Figures in the same hand-to-hand combat share this: the hex where it began. */
  brawl: Hex | null;
  ready: readonly Gear[];
  slung: readonly Gear[];
  /** Turn ends until the −2 DX for a bad wound wears off. */
  reeling: number;
  /** Turn ends until it can act again in a brawl. */
  stunned: number;
  turn: TurnSoFar;
  effects: readonly Effect[];
  /** How much of its lost ST went on spells, and whether that is what felled it. */
  fatigue?: number;
  spent?: boolean;
  /** It has been seen to cast a spell, or to pretend to. */
  hasCast?: boolean;
  /** It is in the air. */
  aloft?: boolean;
  /** It was seen to appear by magic. */
  conjured?: boolean;
  /** It is either a double or the original of one. */
  twinned?: boolean;
  /** It was conjured in shadow, and no enemy knows of it yet. */
  lurking?: boolean;
  /** Where enemies last saw it, in an edition where figures can hide. */
  lastSeen?: Hex;
  /** How many attempts at disbelief it has withstood. */
  doubted?: number;
}

export interface DroppedGear {
  readonly hex: Hex;
  readonly gear: Gear;
}

interface Asked<Type extends string> {
  readonly type: Type;
  readonly side: Side;
  readonly figure?: string;
}

interface AskedOfFigure<Type extends string> extends Asked<Type> {
  readonly figure: string;
}

/** What a side must decide now. Each comment lists the actions that answer it. */
export type Question =
  /** `initiative`. */
  | Asked<'initiative'>
  /** `renew`. */
  | Asked<'renew'>
  /** `move` for any figure that has not moved, or `end-movement`. */
  | Asked<'move'>
  /** One of the edition's options, or `pass`. In the `poles` phase, `pass` waits for the figure's usual turn. */
  | AskedOfFigure<'act'>
  /** The figure is attacked before it has acted: the action named by `guard`, or `pass` to keep its own action. */
  | (AskedOfFigure<'react'> & { readonly guard: 'defend' | 'dodge'; readonly attack: AttackingAction })
  /** An enemy wants to fight hand to hand, and cannot force it: `agree` or `pass`. */
  | (AskedOfFigure<'consent'> & { readonly challenger: string })
  /** `force-retreat` or `pass`. */
  | AskedOfFigure<'retreat'>;

/** The fight as it stands. Queries take this, so they work alike on a view and on the state. */
export interface Scene {
  readonly edition: string;
  readonly map: ArenaMap;
  readonly stakes: Stakes;
  readonly options: HouseRules;
  readonly sides: readonly ArenaSide[];
  readonly figures: readonly Figure[];
  readonly dropped: readonly DroppedGear[];
  readonly terrain: readonly Patch[];
  /** The id of one of the edition's phases. */
  readonly phase: string;
  /** The sides in this turn's order of movement. Until the winner has chosen, their order in the initiative roll. */
  readonly order: readonly Side[];
  /** How many of them have finished moving. */
  readonly sidesMoved: number;
  /** The result of the latest roll between figures with the same adjDX. */
  readonly tieOrder: readonly string[];
  /** An attack that is still to be rolled, as part of an action already taken. */
  readonly followUp: AttackingAction | null;
  readonly question: Question | null;
  readonly outcome: Outcome | null;
}

export interface ArenaView extends Scene {
  readonly viewer: Viewer;
  readonly turn: number;
}

/** One figure's line in the record. */
export interface Tally {
  /** Its place in its side's list in the scenario file, and what is written there. */
  readonly origin: { readonly entry: number; readonly document: FigureDocument } | null;
  /** What it was called before a double made it change its name. */
  readonly name?: string;
  dealt: number;
  taken: number;
  felledBy: string | null;
}

export interface ArenaState extends Scene {
  figures: Figure[];
  dropped: readonly DroppedGear[];
  terrain: readonly Patch[];
  phase: string;
  order: readonly Side[];
  sidesMoved: number;
  tieOrder: readonly string[];
  followUp: AttackingAction | null;
  question: Question | null;
  outcome: Outcome | null;
  /** `tallies` runs parallel to `figures`. */
  record: { turn: number; tallies: Tally[] };
}

/** A figure as it enters the fight. */
export interface Entrant extends Pick<Figure, 'id' | 'side' | 'sheet' | 'hex' | 'facing' | 'ready' | 'slung'> {
  readonly origin: Tally['origin'];
}

export interface ArenaSetup extends Pick<Scene, 'edition' | 'map' | 'stakes' | 'options' | 'sides'> {
  readonly figures: readonly Entrant[];
}

export interface ArenaTypes {
  setup: ArenaSetup;
  state: ArenaState;
  action: ArenaAction;
  view: ArenaView;
  event: ArenaEvent;
}
