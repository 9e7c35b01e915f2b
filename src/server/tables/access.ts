/** Who may see and do what. Routes and sockets ask here and nowhere else. */
import { DEFAULT_BOT } from '../../bots/index.ts';
import type { Side, Viewer } from '../../core/game.ts';
import { HUMAN, type TableSummary } from '../../protocol/api.ts';
import { seatsDue } from '../company/asking.ts';
import { leaderOf, type Seat } from '../company/company.ts';
import { humanSides } from '../company/founding.ts';
import { seatOf } from '../company/joining.ts';
import { Forbidden } from '../errors.ts';
import type { Listing } from '../storage/tables.ts';
import type { Visitor } from '../visitors.ts';

export interface Access {
  /** Absent at a solo table. */
  readonly seat?: Seat;
  /** The sides that it plays. */
  readonly sides: readonly Side[];
  /** It may invite, hand on seats and delete the game. */
  readonly manages: boolean;
  /** It may look through any side's eyes, or the referee's. */
  readonly seesAll: boolean;
  /** It may have the save, which holds the seed. */
  readonly exports: boolean;
}

/** Undefined for a stranger, who is not even told that the table exists. */
export function accessTo({ summary, owner, company, steps }: Listing, visitor: Visitor): Access | undefined {
  if (!company) {
    const sides = humanSides(summary.sides);
    const seesAll = sides.length === 0 || summary.outcome !== undefined || summary.edited === true;
    return visitor.person === owner ? { sides, manages: true, seesAll, exports: true } : undefined;
  }
  const seat = seatOf(company, owner, visitor);
  if (!seat) return undefined;
  const exports = company.revealedAt === steps && (seat.role !== 'spectator' || seat.host);
  return { seat, sides: seat.sides, manages: seat.host, seesAll: exports || seat.role === 'referee', exports };
}

/** Who plays each side now that seats may have changed hands. */
export function playersOf({ summary, company }: Listing): TableSummary['sides'] {
  if (!company) return summary.sides;
  return summary.sides.map(({ name, player }, side) => {
    const leader = leaderOf(company, side);
    const computer = player === HUMAN ? DEFAULT_BOT : player;
    return { name, player: leader ? (leader.bot ?? HUMAN) : computer };
  });
}

export function summaryFor(listing: Listing, { seat, manages }: Access): TableSummary {
  const { summary, company, ask } = listing;
  if (!company || !seat) return summary;
  const { proposal } = company;
  const mustVote = proposal !== undefined && seat.role !== 'spectator' && !proposal.agreed.includes(seat.id);
  const yourTurn = !seat.bot && (mustVote || (ask !== undefined && seatsDue(company, ask).includes(seat)));
  return { ...summary, sides: playersOf(listing), shared: { role: seat.role, manages, yourTurn } };
}

export function firstViewer({ sides, seat }: Access, { waitingFor }: TableSummary): Viewer {
  if (seat?.role === 'referee') return 'referee';
  return sides.find((side) => side === waitingFor) ?? sides[0] ?? 'public';
}

export function maySee(access: Access, table: TableSummary, viewer: Viewer): boolean {
  const exists = typeof viewer !== 'number' || viewer < table.sides.length;
  return viewer === 'public' || access.sides.some((side) => side === viewer) || (access.seesAll && exists);
}

export function permittedViewer(access: Access, table: TableSummary, wanted?: Viewer): Viewer {
  if (wanted === undefined) return firstViewer(access, table);
  if (maySee(access, table, wanted)) return wanted;
  throw new Forbidden('That view of the game is not yours to see.');
}
