import { useState } from 'react';
import type { Viewer } from '../../core/game.ts';

export interface StandingOrders {
  stands(question: string): boolean;
  set(question: string, stands: boolean): void;
}

function storageKey(): string {
  return `tenfoot.orders.${location.pathname}`;
}

function stored(): string[] {
  try {
    return localStorage.getItem(storageKey())?.split(' ') ?? [];
  } catch {
    return [];
  }
}

function store(orders: readonly string[]): void {
  try {
    localStorage.setItem(storageKey(), orders.join(' '));
  } catch {
    // Without storage, an order lasts until the page is closed.
  }
}

/** The types of question that a side has said to stop asking at this table. */
export function useStandingOrders(viewer: Viewer): StandingOrders {
  const [orders, setOrders] = useState(stored);
  return {
    stands: (question) => orders.includes(`${viewer}:${question}`),
    set(question, stands) {
      const order = `${viewer}:${question}`;
      const next = stands ? [...orders, order] : orders.filter((other) => other !== order);
      setOrders(next);
      store(next);
    },
  };
}
