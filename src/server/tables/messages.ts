/** What each socket message does at a table. */
import { DEFAULT_BOT } from '../../bots/index.ts';
import { must, Refusal } from '../../core/errors.ts';
import type { Side } from '../../core/game.ts';
import { awaiting, type Input } from '../../core/record/advance.ts';
import type { Position } from '../../core/record/position.ts';
import type { ClientMessage } from '../../protocol/socket.ts';
import { type Errand, firstAction, type Plan } from '../thinking/plan.ts';
import type { Table } from './table.ts';
import type { Watcher } from './watcher.ts';

const STALE = 'The game has moved on since that was asked.';

function seatOf({ viewer, access }: Watcher): Side {
  return access.sides.find((side) => side === viewer) ?? refuse('You are only watching this game.');
}

function refuse(message: string): never {
  throw new Refusal(message);
}

function checkTicket(position: Position, side: Side, ticket: number): void {
  if (position.tickets[side] !== ticket) refuse(STALE);
}

function playTicketed(table: Table, watcher: Watcher, ticket: number, input: Input): Promise<void> {
  return table.play((position) => {
    checkTicket(position, seatOf(watcher), ticket);
    return [input];
  }, watcher);
}

async function advice(
  table: Table,
  watcher: Watcher,
  ticket: number,
  until: Errand['until'],
): Promise<{ plan: Plan; position: Position }> {
  const { game, position } = table.saved;
  const side = seatOf(watcher);
  checkTicket(position, side, ticket);
  const next = awaiting(game.rules, position);
  if (next.kind !== 'prompt' || next.side !== side) refuse('You have nothing to decide just now.');
  const bots = table.bots.map((_, index) => (index === side ? DEFAULT_BOT : undefined));
  return { plan: await table.think({ position, bots, until }), position };
}

async function playOneTurn(table: Table, watcher: Watcher): Promise<void> {
  if (!table.paced) refuse('This game goes at its players’ pace.');
  const { position } = table.saved;
  const { inputs } = await table.think({ position, bots: table.bots, until: 'end-of-turn' });
  // If another watcher's turn came first, this one has seen it, and it serves for both.
  await table.play((now) => (now === position ? inputs : []), watcher);
}

/** Throws a `Refusal`, having changed nothing, if the message is not allowed. */
export async function handle(table: Table, watcher: Watcher, message: ClientMessage): Promise<void> {
  switch (message.type) {
    case 'act': {
      const action = table.saved.game.actionSchema.safeParse(message.action);
      if (!action.success) refuse(`That is not an action in ${table.saved.game.title}.`);
      return playTicketed(table, watcher, message.ticket, {
        kind: 'action',
        side: seatOf(watcher),
        action: action.data,
      });
    }
    case 'faces':
      return playTicketed(table, watcher, message.ticket, {
        kind: 'faces',
        side: seatOf(watcher),
        faces: message.faces,
      });
    case 'undo':
      return playTicketed(table, watcher, message.ticket, { kind: 'undo', side: seatOf(watcher) });
    case 'typed-dice':
      return table.play(() => [{ kind: 'typed-dice', side: seatOf(watcher), on: message.on }], watcher);
    case 'carry-on':
      return table.play(() => [{ kind: 'carry-on' }], watcher);
    case 'delegate': {
      const { plan, position } = await advice(table, watcher, message.ticket, 'end-of-turn');
      return table.play((now) => (now === position ? plan.inputs : refuse(STALE)), watcher);
    }
    case 'hint': {
      const { plan } = await advice(table, watcher, message.ticket, 'one-action');
      return watcher.line.send({ type: 'hint', ticket: message.ticket, action: must(firstAction(plan), 'a hint') });
    }
    case 'sit':
      if (!watcher.access.sides.includes(message.side)) refuse('That side is not yours to play.');
      return table.sit(watcher, message.side);
    case 'more':
      return playOneTurn(table, watcher);
  }
}
