import { askReferee } from '../referee/oracle.ts';
import type { Power } from './power.ts';
import type { Devised } from './state.ts';

/** A spell of a player's own making spends its slot, and the referee says whether it does what its maker meant. */
export function devisedPower({ id, name, effect = '' }: Devised): Power {
  return {
    id,
    name,
    summary: effect,
    aim: 'self',
    handling: 'referee',
    cast: ({ game }) => askReferee(game, { question: `${name}: ${effect} Does it serve?`, likelihood: 'near-certain' }),
  };
}
