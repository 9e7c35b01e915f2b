import type { Intent, StandingOrders } from './state.ts';

export type CombatAction =
  /** Declares one creature's intention for this turn, in place of its standing orders. */
  | { type: 'intend'; figure: string; intent: Intent }
  /** Ends the side's declarations. Those who have declared nothing follow `intents`, or else their standing orders. */
  | { type: 'fight-turn'; intents?: Record<string, Intent> }
  /** As `fight-turn`, and the party then follows its standing orders until one of it is hurt. */
  | { type: 'fight-on' }
  /** The whole side runs for it. */
  | { type: 'break-off' }
  /** In battle or at leisure. */
  | { type: 'set-orders'; figure: string; orders: StandingOrders };
