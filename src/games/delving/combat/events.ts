import type { Actor } from '../../../core/story.ts';

export type CombatEvent =
  | { readonly type: 'harmed'; readonly who: Actor; readonly damage: number }
  | { readonly type: 'slain'; readonly who: Actor; readonly cause: string };
