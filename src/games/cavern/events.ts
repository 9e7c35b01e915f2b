import type { Play, Side } from '../../core/game.ts';
import type { Modifier } from '../../core/modifiers.ts';
import type { Actor } from '../../core/story.ts';
import type { Cell } from '../../dungeon/index.ts';
import type { Quest, Trap } from './crawls/crawl.ts';

/** A roll as it fell. `die` is the face that counted: the highest, or half of it for a d5. */
export interface Rolled {
  readonly faces: readonly number[];
  readonly die: number;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

/** A roll against a fixed number. */
export interface Tested extends Rolled {
  readonly needed: number;
  readonly passed: boolean;
}

export type TestKind =
  | 'alertness'
  | 'recover'
  | 'dare'
  | 'stand'
  | 'hunger'
  | 'wits'
  | 'spot'
  | 'jump'
  | 'dodge'
  | 'web'
  | 'venom'
  | 'shrug'
  | 'resist'
  | 'pick'
  | 'force'
  | 'disarm'
  | 'persuade';

export type Condition =
  | 'shaken'
  | 'reeling'
  | 'recovered'
  | 'unconscious'
  | 'slain'
  | 'poisoned'
  | 'cured'
  | 'hidden'
  | 'revealed'
  | 'immune'
  | 'released'
  | 'joined'
  | 'leads'
  | 'retches';

export type CavernEvent =
  | { readonly type: 'quest'; readonly quest: Quest }
  /** To be read aloud. */
  | { readonly type: 'prose'; readonly text: string }
  | { readonly type: 'phase'; readonly phase: 'exploration' | 'town' }
  | {
      readonly type: 'appear';
      readonly who: readonly Actor[];
      readonly how: 'relaxed' | 'alert' | 'ambush' | 'wandering';
    }
  | { readonly type: 'half'; readonly side: Side; readonly turn: number }
  /** The path begins with the square that it left. */
  | {
      readonly type: 'move';
      readonly who: Actor;
      readonly path: readonly Cell[];
      readonly how: 'march' | 'walk' | 'charge' | 'jump' | 'teleport' | 'repulse';
    }
  | { readonly type: 'test'; readonly kind: TestKind; readonly who: Actor; readonly roll: Tested }
  /** `who` is absent for a trap. `margin` is 0 unless it won. */
  | {
      readonly type: 'attack';
      readonly kind: 'melee' | 'shot' | 'blast';
      readonly who?: Actor;
      readonly target: Actor;
      readonly weapon: string;
      readonly attack: Rolled;
      readonly defence?: Rolled;
      readonly margin: number;
    }
  | {
      readonly type: 'cast';
      readonly who: Actor;
      readonly spell: string;
      readonly target?: Actor;
      readonly roll: Tested;
    }
  | { readonly type: 'burst'; readonly who: Actor; readonly cells: readonly Cell[] }
  /** A loss is negative. */
  | { readonly type: 'vit'; readonly who: Actor; readonly change: number; readonly left: number }
  | { readonly type: 'condition'; readonly who: Actor; readonly condition: Condition }
  | { readonly type: 'effect'; readonly who: Actor; readonly effect: string }
  | {
      readonly type: 'item';
      readonly verb:
        'wields' | 'uses' | 'gives' | 'drops' | 'takes' | 'leaves' | 'breaks' | 'attunes' | 'buys' | 'sells';
      readonly who: Actor;
      readonly item: string;
      readonly target?: Actor;
      readonly gold?: number;
    }
  /** The roll is secret, so a failed search reads just like an empty one. */
  | { readonly type: 'search'; readonly who: Actor; readonly traps: readonly Trap['kind'][]; readonly doors: number }
  | {
      readonly type: 'loot';
      readonly who: Actor;
      readonly found: 'nothing' | 'something' | 'stench';
      readonly roll?: Rolled;
    }
  | { readonly type: 'listen'; readonly who: Actor; readonly heard: string | null }
  | {
      readonly type: 'open';
      readonly who: Actor;
      readonly what: 'door' | 'chest';
      readonly at: Cell;
      readonly fast?: string;
      /** The roll to force it has told of this already. */
      readonly forced?: true;
    }
  | { readonly type: 'trap'; readonly who: Actor; readonly kind: Trap['kind']; readonly at: Cell }
  | { readonly type: 'talk'; readonly who: Actor; readonly name: string; readonly says: string }
  | {
      readonly type: 'gold';
      readonly amount: number;
      readonly why: 'found' | 'reward';
      readonly faces: readonly number[];
    }
  | { readonly type: 'train'; readonly who: Actor; readonly points: number }
  | { readonly type: 'advance'; readonly who: Actor; readonly gain?: string; readonly faces: readonly number[] }
  /** A plain sentence: a goal met, a lull, or a referee's ruling. */
  | { readonly type: 'notice'; readonly text: string };

export type CavernPlay = Play<CavernEvent>;
