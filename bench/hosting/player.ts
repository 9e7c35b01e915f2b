import WebSocket from 'ws';
import { BotDice, streamsFor } from '../../src/core/dice/streams.ts';
import type { Action } from '../../src/core/game.ts';
import type { GameModule } from '../../src/core/module.ts';
import { patched } from '../../src/core/patch.ts';
import { gameNamed } from '../../src/games/index.ts';
import type { ClientMessage, SeatStanding, ServerMessage } from '../../src/protocol/socket.ts';

const DICE = streamsFor('player').bots;

export type Move = Extract<ClientMessage, { type: 'act' }>;

/** A person at a table, who plays as the tactician would. Every wait ends with undefined if the socket is lost. */
export class Player {
  standing!: SeatStanding;
  view: unknown;
  private game!: GameModule;
  private readonly socket: WebSocket;
  private lost = false;
  private heard: ((message?: ServerMessage) => void) | undefined;

  constructor(url: string, id: string) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/api/tables/${id}/socket`);
    this.socket.on('message', (bytes) => this.hear(JSON.parse(String(bytes))));
    this.socket.on('error', () => undefined);
    this.socket.on('close', () => {
      this.lost = true;
      this.heard?.();
    });
  }

  /** Waits for the computer to finish. */
  async turn(): Promise<'asked' | 'over' | undefined> {
    while (!this.standing || this.standing.status.kind === 'waiting') if (!(await this.next())) return undefined;
    return this.standing.status.kind === 'over' ? 'over' : 'asked';
  }

  move(): Move {
    const { ticket } = this.standing;
    const action: Action = this.game.bots.tactician.choose(this.view, new BotDice(DICE, ticket));
    return { type: 'act', ticket, action };
  }

  send(message: ClientMessage): Promise<ServerMessage | undefined> {
    if (!this.lost) this.socket.send(JSON.stringify(message));
    return this.next();
  }

  leave(): void {
    this.socket.terminate();
  }

  private next(): Promise<ServerMessage | undefined> {
    return new Promise((resolve) => (this.lost ? resolve(undefined) : (this.heard = resolve)));
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'sync') [this.game, this.view] = [gameNamed(message.table.game), message.view];
    if (message.type === 'update')
      this.view = message.frames.reduce((view, { patch }) => patched(view, patch), this.view);
    if ('standing' in message) this.standing = message.standing;
    this.heard?.(message);
  }
}
