import type { Side, Viewer } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { listed } from '../../core/words.ts';
import { HUMAN, type TableSummary } from '../../protocol/api.ts';
import type { CompanyView } from '../../protocol/company.ts';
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
  const changesSides = sides.length > 1 || table.shared?.role === 'referee';
  if (!changesSides || typeof viewer !== 'number' || standing.status.kind === 'over') return undefined;
  return { side: viewer, name: sideName(table, viewer) };
}

/** The sides as a game's table should caption them: only the viewer's own is left as `human`, which reads as "you". */
export function captioned(table: TableSummary, viewer: Viewer, company?: CompanyView): TableSummary['sides'] {
  return table.sides.map(({ name, player }, side) => {
    const seats = company?.seats.filter(({ sides, bot }) => !bot && sides.includes(side)) ?? [];
    if (player !== HUMAN || (side === viewer && seats.every(({ id }) => id === company?.you))) return { name, player };
    const people = seats.map((seat) => (seat.id === company?.you ? 'you' : seat.name));
    return { name, player: people.length > 0 ? listed(people) : 'player' };
  });
}

/** It may propose a rewind or a rematch. */
export function hasVote({ table: { shared } }: Sitting): boolean {
  return !shared || shared.manages || shared.role !== 'spectator';
}
