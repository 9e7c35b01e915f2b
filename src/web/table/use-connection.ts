import { useCallback, useEffect, useReducer, useRef, useState } from 'react';
import type { ClientMessage } from '../../protocol/socket.ts';
import { type Happening, type Sitting, sittingAfter } from './sitting.ts';
import { TableSocket } from './table-socket.ts';

export interface Connection {
  readonly lost: boolean;
  send(message: ClientMessage): void;
  dispatch(happening: Happening): void;
}

interface Connected {
  readonly connection: Connection;
  /** Absent until the first `sync`. */
  readonly sitting: Sitting | undefined;
  /** Why the table cannot be opened. */
  readonly failure: string | undefined;
}

export function useConnection(tableId: string): Connected {
  const [sitting, dispatch] = useReducer(sittingAfter, undefined);
  const [lost, setLost] = useState(false);
  const [failure, setFailure] = useState<string>();
  const socket = useRef<TableSocket>(undefined);

  useEffect(() => {
    const opened: TableSocket = new TableSocket(tableId, {
      onLost: () => setLost(true),
      onMessage(message) {
        setLost(false);
        dispatch(message);
        if (message.type !== 'refused' || !message.fatal) return;
        setFailure(message.message);
        opened.close();
      },
    });
    socket.current = opened;
    return () => opened.close();
  }, [tableId]);

  const send = useCallback((message: ClientMessage) => {
    if (socket.current?.send(message) && message.type !== 'hint') dispatch({ type: 'sent' });
  }, []);

  return { connection: { lost, send, dispatch }, sitting, failure };
}
