import { PARTY, REFEREE } from '../model/creature.ts';
import type { Game } from '../state.ts';
import type { Ending } from './state.ts';

/**
 * Combat calls this once it has finished its task and cleared `state.battle`. Every creature stays in play:
 * foes that ran are `gone`, and any still `alive` after a win (asleep, held, subdued, surrendered) are captives.
 * `feet` is the gap when the party flees. The pursuit is run from here, and may start a new battle.
 */
export function battleEnded({ state }: Game, ending: Exclude<Ending, 'parted'>, feet = 10): void {
  if (state.encounter) return void Object.assign(state.encounter, { ending, feet });
  const winner = { won: PARTY, lost: REFEREE, 'party-fled': REFEREE, draw: null }[ending];
  const reason = winner === null ? 'Neither side can fight on.' : 'The other side is slain, taken or fled.';
  state.outcome = { kind: 'outcome', winner, reason };
}
