import type { Side } from '../../../core/game.ts';
import type { Modifier } from '../../../core/modifiers.ts';
import type { Actor } from '../../../core/story.ts';
import type { Save } from '../model/creature.ts';
import type { Deed } from './deeds.ts';
import type { Element } from './hooks.ts';
import type { Morale } from './morale.ts';

/** A twenty-sided die, and the number that it had to reach with its modifiers. */
interface Check {
  readonly face: number;
  readonly needed: number;
  readonly modifiers: readonly Modifier[];
}

/** `foes` is what an encounter calls the referee's side: "goblins". */
export type CombatEvent =
  | { readonly type: 'battle-turn'; readonly turn: number; readonly surprised: readonly Side[]; readonly foes?: string }
  | {
      readonly type: 'initiative';
      readonly first: Side;
      readonly throws: readonly (readonly number[])[];
      readonly foes?: string;
    }
  | { readonly type: 'gap'; readonly who: Actor; readonly feet: number; readonly engaged: boolean }
  | ({
      readonly type: 'attack';
      readonly who: Actor;
      readonly target: Actor;
      readonly weapon?: string;
      readonly missile: boolean;
      readonly hit: boolean;
    } & Check)
  | {
      readonly type: 'harmed';
      readonly who: Actor;
      readonly damage: number;
      readonly faces?: readonly number[];
      readonly element?: Element;
    }
  | { readonly type: 'slain'; readonly who: Actor; readonly cause: string }
  | ({ readonly type: 'saving-throw'; readonly who: Actor; readonly save: Save; readonly saved: boolean } & Check)
  | { readonly type: 'item-ruined'; readonly who: Actor; readonly item: string }
  | {
      readonly type: 'morale';
      readonly side: Side;
      readonly why: string;
      readonly faces: readonly number[];
      readonly foes?: string;
    }
  | { readonly type: 'nerve'; readonly who: readonly Actor[]; readonly morale: Morale }
  /** Anything else that happens in a fight. deeds.ts has the words. */
  | {
      readonly type: 'deed';
      readonly deed: Deed;
      readonly who: Actor;
      readonly other?: Actor;
      readonly detail?: string | number;
      readonly dice?: { readonly faces: readonly number[]; readonly note: string };
    };
