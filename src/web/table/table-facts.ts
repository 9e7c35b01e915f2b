import type { Side } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { HUMAN, type TableSummary } from '../../protocol/api.ts';
import type { Sitting } from './sitting.ts';

export function sideName(table: TableSummary, side: Side): string {
  return table.sides[side]?.name ?? `Side ${side + 1}`;
}

export function tableTitle(game: GameModule, table: TableSummary): string {
  return `${game.title} · ${table.title}`;
}

export function isBetweenBots(table: TableSummary): boolean {
  return table.sides.every(({ player }) => player !== HUMAN);
}

export function replayPath({ table, viewer }: Sitting): string {
  return `/tables/${table.id}/replay?viewer=${viewer}`;
}

/** Which side the screen belongs to, where it passes between several. */
export function hotSeat({ table, sides, viewer, standing }: Sitting): { side: Side; name: string } | undefined {
  if (sides.length < 2 || typeof viewer !== 'number' || standing.status.kind === 'over') return undefined;
  return { side: viewer, name: sideName(table, viewer) };
}
