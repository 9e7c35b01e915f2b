/** Who may see and do what. Routes and sockets ask here and nowhere else. */
import type { Side, Viewer } from '../../core/game.ts';
import { HUMAN, type TableSummary } from '../../protocol/api.ts';
import { Forbidden } from '../errors.ts';

export interface Access {
  /** The sides that it plays. */
  readonly sides: readonly Side[];
  /** Whether it may look through any side's eyes, or the referee's. */
  readonly seesAll: boolean;
}

export function humanSides({ sides }: TableSummary): Side[] {
  return sides.flatMap(({ player }, side) => (player === HUMAN ? [side] : []));
}

/** Whoever reaches this server owns its tables, and plays every human side. */
export function accessTo(table: TableSummary): Access {
  const sides = humanSides(table);
  return { sides, seesAll: sides.length === 0 || table.outcome !== undefined };
}

export function firstViewer({ sides }: Access, { waitingFor }: TableSummary): Viewer {
  return sides.find((side) => side === waitingFor) ?? sides[0] ?? 'public';
}

export function permittedViewer(access: Access, table: TableSummary, wanted?: Viewer): Viewer {
  if (wanted === undefined) return firstViewer(access, table);
  const exists = typeof wanted !== 'number' || wanted < table.sides.length;
  if (wanted === 'public' || access.sides.some((side) => side === wanted) || (access.seesAll && exists)) return wanted;
  throw new Forbidden('That view of the game is not yours to see.');
}
