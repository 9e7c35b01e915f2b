import type { ClientMessage, ServerMessage } from '../../protocol/socket.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

interface Listener {
  onMessage(message: ServerMessage): void;
  onLost(): void;
}

/** A table's socket, which reconnects until it is closed. Each connection begins with a `sync`. */
export class TableSocket {
  private socket: WebSocket | undefined;
  private retry: number | undefined;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly tableId: string,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  /** False if it could not be sent. Nothing is kept for later: the question may have changed by then. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    window.clearTimeout(this.retry);
    socket?.close();
  }

  private connect(): void {
    const scheme = location.protocol === 'https:' ? 'wss' : 'ws';
    const socket = new WebSocket(`${scheme}://${location.host}/api/tables/${encodeURIComponent(this.tableId)}/socket`);
    this.socket = socket;
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
      if (this.socket !== socket) return;
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === 'sync') this.retryMs = FIRST_RETRY_MS;
      if (message.type === 'refused' && message.fatal) this.close();
      this.listener.onMessage(message);
    });
    socket.addEventListener('close', () => {
      if (this.socket !== socket) return;
      this.listener.onLost();
      this.retry = window.setTimeout(() => this.connect(), this.retryMs);
      this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2);
    });
  }
}
