import type { Side } from '../../core/game.ts';
import type { Position } from '../../core/record/position.ts';

/**
 * An aside is a seat's action for its own hero that leaves the party's question standing, such as a purchase.
 * It spends the side's ticket for that seat alone. A restart forgets this, and also gives everyone a new ticket.
 */
export class Asides {
  /** An unbroken run of them, with the oldest ticket that each seat that made one may still use. */
  private run: { side: Side; first: number; next: number; oldest: Map<string, number> } | undefined;
  private last: { seat: string; position: Position } | undefined;

  accepts({ tickets }: Position, side: Side, seat: string | undefined, ticket: number): boolean {
    const { run } = this;
    if (ticket === tickets[side]) return true;
    if (!seat || run?.side !== side || run.next !== tickets[side]) return false;
    return ticket >= (run.oldest.get(seat) ?? run.first) && ticket < run.next;
  }

  noteAside(side: Side, seat: string, spent: number): void {
    if (this.run?.side !== side || this.run.next !== spent)
      this.run = { side, first: spent, next: spent, oldest: new Map() };
    this.run.next++;
    this.run.oldest.set(seat, this.run.next);
  }

  noteAction(seat: string, position: Position): void {
    this.last = { seat, position };
  }

  /** In a shared party, nobody undoes a friend's step. */
  actedLast(seat: string, position: Position): boolean {
    return this.last?.seat === seat && this.last.position === position;
  }
}
