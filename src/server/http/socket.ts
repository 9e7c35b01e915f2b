import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../../core/errors.ts';
import { Damaged, explain, NotFound } from '../errors.ts';
import type { Hall } from '../tables/hall.ts';
import { handle } from '../tables/messages.ts';
import { Queue } from '../tables/queue.ts';
import type { Table } from '../tables/table.ts';
import type { Line, Watcher } from '../tables/watcher.ts';
import type { SocketLimits } from './limits.ts';
import { idIn, messageFrom } from './requests.ts';

const MOST_MESSAGES_WAITING = 64;
const MOST_BYTES_UNSENT = 64 * 1024 * 1024;
const HEARTBEAT_MS = 30_000;

function lineOver(socket: WebSocket): Line {
  return {
    send(message) {
      if (socket.bufferedAmount > MOST_BYTES_UNSENT) socket.terminate();
      else if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
    },
    hangUp: () => socket.close(1001),
  };
}

/** A peer that has vanished would keep its table in memory. */
function dropWhenSilent(socket: WebSocket): void {
  let answered = true;
  const heartbeat = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT_MS).unref();
  socket.on('pong', () => (answered = true)).on('close', () => clearInterval(heartbeat));
}

/** Seats a socket at a table, and deals with its messages in the order that they came. */
export function serveSocket(socket: WebSocket, request: FastifyRequest, hall: Hall, limits: SocketLimits): void {
  const { visitor } = request;
  const line = lineOver(socket);
  const inbox = new Queue();
  let limit: ReturnType<SocketLimits['admit']> | undefined;
  let seat: { table: Table; watcher: Watcher } | undefined;
  dropWhenSilent(socket);

  void inbox.run(async () => {
    try {
      limit = limits.admit(request);
      const table = await hall.tableFor(idIn(request), visitor);
      seat = { table, watcher: await table.join(visitor, line) };
    } catch (error) {
      // Any other refusal is of a table that is just closing, or is crowded.
      const fatal = error instanceof NotFound || error instanceof Damaged || !(error instanceof Refusal);
      line.send({ type: 'refused', message: explain(error, 'Opening the game'), fatal });
      line.hangUp();
    }
  });

  socket.on('message', (bytes: Buffer) => {
    if (inbox.length > MOST_MESSAGES_WAITING || limit?.allowsMessage() === false) {
      return line.send({ type: 'refused', message: 'Too many messages. Wait a moment.' });
    }
    void inbox.run(async () => {
      try {
        if (seat?.watcher.accessIfAny) await handle(hall, seat.table, seat.watcher, messageFrom(bytes));
      } catch (error) {
        if (!seat?.table.closed) line.send({ type: 'refused', message: explain(error, 'That step') });
      }
    });
  });

  socket.on('close', () => {
    void inbox.run(() => {
      limit?.release();
      seat?.table.leave(seat.watcher);
    });
  });
}
