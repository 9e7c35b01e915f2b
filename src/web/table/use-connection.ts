import { useCallback, useEffect, useReducer, useRef, useState } from 'react';
import type { ClientMessage, ServerMessage } from '../../protocol/socket.ts';
import { type Happening, type Sitting, sittingAfter } from './sitting.ts';
import { TableSocket } from './table-socket.ts';

type Refused = Extract<ServerMessage, { type: 'refused' }>;

export interface Connection {
  readonly lost: boolean;
  /** False if it could not be sent. */
  send(message: ClientMessage): boolean;
  dispatch(happening: Happening): void;
}

interface Connected {
  readonly connection: Connection;
  /** Absent until the first `sync`. */
  readonly sitting: Sitting | undefined;
  /** The server's last refusal, which says why if the table never opened. */
  readonly refusal: Refused | undefined;
}

export function useConnection(tableId: string): Connected {
  const [sitting, dispatch] = useReducer(sittingAfter, undefined);
  const [lost, setLost] = useState(false);
  const [refusal, setRefusal] = useState<Refused>();
  const socket = useRef<TableSocket>(undefined);

  useEffect(() => {
    const opened = new TableSocket(tableId, {
      onLost: () => setLost(true),
      onMessage(message) {
        dispatch(message);
        if (message.type === 'sync') setLost(false);
        if (message.type === 'refused') setRefusal(message);
      },
    });
    socket.current = opened;
    return () => opened.close();
  }, [tableId]);

  const send = useCallback((message: ClientMessage) => {
    const sent = socket.current?.send(message) ?? false;
    if (sent && message.type !== 'hint' && message.type !== 'say') dispatch({ type: 'sent' });
    return sent;
  }, []);

  return { connection: { lost, send, dispatch }, sitting, refusal };
}
