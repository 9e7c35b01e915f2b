/** The actions of town, underworld and encounter. `offers` lists the usual ones; `refusal` accepts any that are legal. */
import type { ClaimFind } from '../../core/game.ts';
import type { GiveGold } from '../../core/shares.ts';
import type { Cell, DoorId } from '../../dungeon/index.ts';
import type { Reaction } from './encounter/state.ts';
import type { Alignment, ClassId, Race } from './model/creature.ts';
import type { Likelihood } from './scenes.ts';

/** At leisure anywhere. `write` and `try` also serve in an encounter. */
export type PartyAction =
  | { type: 'reorder'; order: string[] }
  | { type: 'routine'; listen: boolean; search: boolean }
  | { type: 'equip'; figure: string; item: string; on: boolean }
  | { type: 'give'; figure: string; item: string; to: string }
  | { type: 'drop'; figure: string; item: string }
  | { type: 'rename'; figure: string; name: string }
  | { type: 'dismiss'; member: string; figure?: string }
  | { type: 'write'; text: string }
  | { type: 'try'; plan: string; likelihood: Likelihood };

export type TempleService = 'raise-dead' | 'stone-to-flesh' | 'remove-curse' | 'remove-disease' | 'cure-wounds';

export type TownAction =
  /** Fills the party to six heroes, equipped. */
  | { type: 'roll-party' }
  /** Rolls abilities and gold, then asks `new-hero`, which `create-hero` answers. */
  | { type: 'roll-hero' }
  | { type: 'create-hero'; name: string; race: Race; class: ClassId; alignment: Alignment; outfit: boolean }
  | { type: 'buy'; figure: string; gear: string; lots: number }
  | { type: 'sell'; figure: string; item: string }
  /** Tops up light, food, sacks and ammunition, and buys better armor where the purse allows. Among friends, for one seat's figures. */
  | { type: 'restock'; figure?: string }
  /** An id in town/data: a porter, a mercenary or an animal. */
  | { type: 'hire'; help: string }
  /** Advertises, then asks `applicant`, which `make-offer` answers: 0 gold sends the applicant away. */
  | { type: 'seek-retainer'; figure: string }
  | { type: 'make-offer'; gold: number }
  | { type: 'ask-rumours'; from: 'barkeep' | 'taproom' }
  /** Without `days`, until everyone is healed. */
  | { type: 'lodge'; days?: number }
  /** Among friends, the seat of `figure` pays. */
  | { type: 'temple'; member: string; service: TempleService; figure?: string }
  | { type: 'change-class'; figure: string; class: ClassId }
  | { type: 'name-heir'; figure: string; heir: string }
  /** Goes in at the top, and walks on by known stairs to this level. */
  | { type: 'set-out'; depth: number };

/** Those that name a square or a door walk there first. Every walk stops at anything new. */
export type DungeonAction =
  | { type: 'walk'; to: Cell }
  /** To the nearest place not yet seen, through doors. */
  | { type: 'explore' }
  | { type: 'door'; door: DoorId; how: 'open' | 'listen' | 'shut' }
  | { type: 'stairs'; at: Cell }
  | { type: 'go-home' }
  | { type: 'search' }
  | { type: 'rest' }
  /** Eight hours' sleep, with the usual chance of visitors. */
  | { type: 'camp' }
  | { type: 'meddle'; at: Cell; figure: string }
  | { type: 'take'; at: Cell }
  | { type: 'drop-coins'; coin: 'copper' | 'silver' | 'gold' }
  | { type: 'light'; on: boolean };

export type EncounterAction =
  | { type: 'fight' }
  | { type: 'parley' }
  /** Gold from the haul, or with 0, a day's food. */
  | { type: 'bribe'; gold: number }
  | { type: 'recruit'; gold: number }
  /** Parts from them without running: in peace, or unseen. */
  | { type: 'withdraw' }
  /** Begins or keeps up a flight, perhaps dropping something to delay the pursuit. */
  | { type: 'run'; drop?: 'food' | 'treasure' | 'oil' }
  | { type: 'captives'; fate: 'release' | 'slay' | 'take' };

/** Without a `reaction` or an `answer`, the dice decide. */
export type RefereeAction = { type: 'react'; reaction?: Reaction } | { type: 'rule'; answer?: boolean; text?: string };

export type CampaignAction =
  PartyAction | ClaimFind | GiveGold | TownAction | DungeonAction | EncounterAction | RefereeAction;
