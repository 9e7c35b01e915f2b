/** The computer's part at a table: its sides, the seats handed to it, and the steps that need nobody. */
import { setTimeout } from 'node:timers/promises';
import { automaticInput, awaiting } from '../../core/record/advance.ts';
import { HUMAN } from '../../protocol/api.ts';
import { refereeOf } from '../company/company.ts';
import { explain } from '../errors.ts';
import type { Listing } from '../storage/tables.ts';
import { botAsked, botInParty, type Cast, isStriding, MOST_STEPS_UNATTENDED } from '../thinking/plan.ts';
import { playersOf } from './access.ts';
import { sharedSides } from './standing.ts';
import type { Table } from './table.ts';

/** Time for a friend to call a halt. */
const STRIDE_MS = 350;

export function castOf(listing: Listing): Cast {
  const { company } = listing;
  const bots = playersOf(listing).map(({ player }) => (player === HUMAN ? undefined : player));
  if (!company) return { bots };
  return {
    bots,
    heroes: company.seats.flatMap(({ heroes, sides: [side], bot }) => heroes.map(({ id }) => ({ id, side, bot }))),
    refereed: refereeOf(company) !== undefined,
    striding: sharedSides(company),
  };
}

function computerIsNext({ saved: { game, position, listing } }: Table): boolean {
  const next = awaiting(game.rules, position);
  const cast = castOf(listing);
  if (next.kind === 'prompt' && (botAsked(cast, next) ?? botInParty(cast, next))) return true;
  return automaticInput(game.rules, position) !== undefined;
}

/** Plays until a person must decide. It never fails: the watchers are told instead. */
export async function playComputer(table: Table): Promise<void> {
  const { saved } = table;
  try {
    for (let steps = 0; !table.closed && !table.paced && computerIsNext(table);) {
      if (steps > MOST_STEPS_UNATTENDED) throw new Error('No player is ever asked anything.');
      const { position, listing } = saved;
      const cast = castOf(listing);
      if (isStriding(saved.game.rules, cast, position)) await setTimeout(STRIDE_MS);
      const { inputs } = await table.think({ position, ...cast, until: 'pause' });
      const holds = (): boolean => saved.position === position && saved.listing.company === listing.company;
      if (inputs.length === 0 && holds()) return;
      await table.play(() => (holds() ? inputs : []));
      steps += inputs.length + 1;
    }
  } catch (error) {
    if (!table.closed) table.announce({ type: 'refused', message: explain(error, 'The computer’s turn') });
  }
}
