/** What is done only if every seat agrees. A solo player need ask nobody. */
import { checkRewind } from '../../core/record/rewind.ts';
import type { Motion, Proposal } from '../../protocol/company.ts';
import { type Company, type Seat, votersOf } from '../company/company.ts';
import { randomId } from '../ids.ts';
import { refuse } from './answers.ts';
import type { Hall } from './hall.ts';
import { rematch } from './new-tables.ts';
import type { Deed, Table } from './table.ts';
import type { Access } from './access.ts';

function wordsFor(motion: Motion): string {
  if (motion.kind === 'rewind') return `go back to the start of turn ${motion.turn}`;
  return motion.kind === 'reveal' ? 'lay the whole game open' : 'play again';
}

async function carriedOut(hall: Hall, { saved }: Table, motion: Motion, company?: Company): Promise<Deed> {
  const { game, summary, position } = saved;
  if (motion.kind === 'rewind') {
    checkRewind(position, motion.turn);
    const state = await hall.clerk.onTable('startOfTurn', game, summary.id, position.clock.steps, motion.turn);
    return {
      company: company && { ...company, ready: undefined },
      inputs: [{ kind: 'rewind', turn: motion.turn, state }],
    };
  }
  if (!company) refuse('Nobody else is at this table.');
  if (motion.kind === 'reveal') return { company: { ...company, revealedAt: position.clock.steps } };
  return { company: { ...company, rematch: await rematch(hall, saved) } };
}

async function tallied(hall: Hall, table: Table, company: Company, proposal: Proposal, notice: string): Promise<Deed> {
  if (!votersOf(company).every(({ id }) => proposal.agreed.includes(id)))
    return { company: { ...company, proposal }, notice };
  const deed = await carriedOut(hall, table, proposal.motion, { ...company, proposal: undefined });
  return { ...deed, notice: `Everyone agrees to ${wordsFor(proposal.motion)}.` };
}

function checkVoter(company: Company, seat: Seat): void {
  if (!seat.host && !votersOf(company).includes(seat)) refuse('You are only watching this game.');
}

export function propose(hall: Hall, table: Table, { seat }: Access, motion: Motion): Promise<Deed> {
  const { listing, position } = table.saved;
  const { company } = listing;
  if (!company || !seat) return carriedOut(hall, table, motion);
  checkVoter(company, seat);
  if (company.proposal) refuse('Another proposal must be settled first.');
  if (motion.kind === 'rewind') checkRewind(position, motion.turn);
  if (motion.kind === 'rematch' && !listing.summary.outcome) refuse('This game is not over.');
  const proposal = { id: randomId(4), motion, agreed: [seat.id] };
  return tallied(hall, table, company, proposal, `${seat.name} asks to ${wordsFor(motion)}.`);
}

/** The proposer withdraws by voting against. */
export function vote(hall: Hall, table: Table, { seat }: Access, id: string, agree: boolean): Deed | Promise<Deed> {
  const { company } = table.saved.listing;
  const proposal = company?.proposal;
  if (!company || !seat || proposal?.id !== id) refuse('That proposal is no longer open.');
  checkVoter(company, seat);
  if (!agree) {
    return {
      company: { ...company, proposal: undefined },
      notice: `${seat.name} does not want to ${wordsFor(proposal.motion)}.`,
    };
  }
  const agreed = [...new Set([...proposal.agreed, seat.id])];
  return tallied(hall, table, company, { ...proposal, agreed }, `${seat.name} agrees.`);
}
