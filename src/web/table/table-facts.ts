import type { Action, Side, Viewer } from '../../core/game.ts';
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

/** Friends are waiting for this seat's answer, or its vote. */
export function isYourTurn({ company, standing, table }: Sitting): boolean {
  if (!company || table.shared?.role === 'spectator') return false;
  const awaited = [standing.seatAsked, standing.goingRound?.seat];
  return awaited.includes(company.you) || company.proposal?.agreed.includes(company.you) === false;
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

/** Whether this seat may act for a figure of its own side. */
export function plays({ company }: Sitting, figure: string): boolean {
  const holder = company?.seats.find(({ heroes, bot }) => !bot && heroes.some(({ id }) => id === figure));
  return (
    !company ||
    (holder ? holder.id === company.you : company.seats.some(({ id, leads }) => id === company.you && leads))
  );
}

/** Why this seat may not give an answer that its side could, if it may not. */
export function seatRefusal(sitting: Sitting, { figure }: Action): string | undefined {
  const { company, standing, table } = sitting;
  if (!company || table.shared?.role !== 'player') return undefined;
  if (figure === undefined) {
    const asked = company.seats.find(({ id }) => id === standing.seatAsked);
    return asked && asked.id !== company.you ? `${asked.name} leads the party, and decides that.` : undefined;
  }
  if (plays(sitting, figure)) return undefined;
  const holder = company.seats.find(({ heroes, bot }) => !bot && heroes.some(({ id }) => id === figure));
  return `That is for ${holder?.name ?? 'the leader'} to decide.`;
}
