/** How a shared party stands for this seat. The server has the last word; these spare the player a refusal. */
import type { Action, Side } from '../../../core/game.ts';
import { listed } from '../../../core/words.ts';
import { BARRED, type SeatView } from '../../../protocol/company.ts';
import type { Sitting } from '../sitting.ts';

/** Those for whom the game is waiting, as far as this seat is told. */
export function seatsDue({ company, standing: { round, seatAsked } }: Sitting): SeatView[] {
  const awaited = round?.acting ? [round.acting] : (round?.awaited ?? []);
  const due = awaited.length > 0 ? awaited : [seatAsked];
  return company?.seats.filter(({ id }) => due.includes(id)) ?? [];
}

/** Friends are waiting for this seat's answer, or its vote. */
export function isYourTurn(sitting: Sitting): boolean {
  const { company, standing, table } = sitting;
  if (!company || table.shared?.role === 'spectator') return false;
  const awaited = [...seatsDue(sitting).map(({ id }) => id), standing.goingRound?.seat];
  return awaited.includes(company.you) || company.proposal?.agreed.includes(company.you) === false;
}

/** The key of a round in which this seat can say that it is ready. */
export function roundOwed({ company, standing: { round } }: Sitting): string | undefined {
  if (!company || !round?.endedBy.length) return undefined;
  return round.awaited.includes(company.you) && round.acting !== company.you ? round.key : undefined;
}

/** In a shared party: whose heroes are whose, and who leads. */
export function partySeat({ company, viewer }: Sitting): { side: Side; name: string } | undefined {
  const party = company?.seats.filter(({ sides }) => sides.some((side) => side === viewer)) ?? [];
  const you = party.find(({ id }) => id === company?.you);
  if (party.length < 2 || !you || typeof viewer !== 'number') return undefined;
  const leading = you.leads ? 'You lead' : `${party.find(({ leads }) => leads)?.name} leads`;
  const heroes = listed(you.heroes.map(({ name }) => name));
  return { side: viewer, name: heroes ? `${leading} · yours: ${heroes}` : leading };
}

function personPlaying({ company }: Sitting, figure: string): SeatView | undefined {
  return company?.seats.find(({ heroes, bot }) => !bot && heroes.some(({ id }) => id === figure));
}

/** Whether this seat may act for a figure of its own side. */
export function plays(sitting: Sitting, figure: string): boolean {
  const { company } = sitting;
  if (!company) return true;
  const holder = personPlaying(sitting, figure);
  return holder ? holder.id === company.you : company.seats.some(({ id, leads }) => id === company.you && leads);
}

/** What the party is waiting for from this seat's friends, if anything. */
export function waitingForFriends({ company, standing: { round } }: Sitting): string | undefined {
  const others = company?.seats.filter(({ id }) => id !== company.you) ?? [];
  const acting = others.find(({ id }) => id === round?.acting);
  if (acting) return `${acting.name} is in the middle of a move.`;
  const names = listed(others.filter(({ id }) => round?.awaited.includes(id)).map(({ name }) => name));
  if (!names) return undefined;
  return round?.purpose === 'shopping'
    ? `Waiting for ${names} to finish in town.`
    : `Waiting for orders from ${names}.`;
}

/** Why this seat may not give an answer that its side could, if it may not. */
export function seatRefusal(sitting: Sitting, { type, figure }: Action): string | undefined {
  const { company, standing, table } = sitting;
  if (!company || table.shared?.role !== 'player') return undefined;
  const { round, seatAsked } = standing;
  if (figure !== undefined && !plays(sitting, figure))
    return `That is for ${personPlaying(sitting, figure)?.name ?? 'the leader'} to decide.`;
  const asked = company.seats.find(({ id }) => id === seatAsked);
  if (figure === undefined && asked && asked.id !== company.you)
    return `${asked.name} leads the party, and decides that.`;
  if (round?.barred?.includes(type)) return BARRED;
  const waits = (round?.acting !== undefined && round.acting !== company.you) || round?.endedBy.includes(type);
  return waits ? waitingForFriends(sitting) : undefined;
}
