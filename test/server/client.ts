import { once } from 'node:events';
import type WebSocket from 'ws';
import type { GameEvent } from '../../src/core/game.ts';
import { patched } from '../../src/core/patch.ts';
import type { CompanyView } from '../../src/protocol/company.ts';
import type { SeatStanding, ServerMessage } from '../../src/protocol/socket.ts';

/* eslint-disable @typescript-eslint/no-explicit-any -- tests read whatever JSON comes back */

/** Plays over a socket as the browser does, keeping its view and log up to date from the frames. */
export class Client {
  readonly received: ServerMessage[] = [];
  readonly closed: Promise<unknown>;
  view: any;
  log: GameEvent[] = [];
  standing!: SeatStanding;
  company!: CompanyView;
  private read = 0;

  constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    socket.on('message', (bytes) => this.received.push(JSON.parse(String(bytes))));
  }

  async next(): Promise<any> {
    while (this.read === this.received.length) await once(this.socket, 'message');
    const message = this.received[this.read++];
    if (message.type === 'sync') [this.view, this.log] = [message.view, [...message.log.events]];
    for (const { patch, events } of message.type === 'update' ? message.frames : []) {
      this.view = patched(this.view, patch);
      this.log.push(...events);
    }
    if ('standing' in message) this.standing = message.standing;
    if (message.company) this.company = message.company;
    return message;
  }

  /** Sends a message with the latest ticket, and gives the next one to arrive. */
  ask(message: object | string) {
    this.socket.send(
      typeof message === 'string' ? message : JSON.stringify({ ticket: this.standing.ticket, ...message }),
    );
    return this.next();
  }

  /** For a shared table, where others' doings arrive at any time: sends a message, and gives the answer to it. */
  async tell(message: object) {
    await this.caughtUp();
    const ticket = this.standing.ticket;
    this.socket.send(JSON.stringify({ ticket, ...message }));
    return (await this.caughtUp()).findLast(({ type }) => type !== 'said' && type !== 'company');
  }

  /** Reads all that has been sent so far. Messages are answered in order, so a refused one marks the end. */
  async caughtUp() {
    this.socket.send('mark');
    const messages = [];
    for (let message = await this.next(); message.message !== 'A message must be JSON.'; message = await this.next()) {
      messages.push(message);
    }
    return messages;
  }

  act(type: string) {
    return this.ask({ type: 'act', action: { type } });
  }

  /** Reads on until the computer has finished. */
  async settled() {
    while (this.standing.status.kind === 'waiting') await this.next();
    return this.standing.status;
  }

  async delegateToTheEnd() {
    while ((await this.settled()).kind !== 'over') {
      const reply = await this.ask({ type: 'delegate' });
      if (reply.type !== 'update') throw new Error(reply.message);
    }
  }
}
