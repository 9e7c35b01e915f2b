import { expect } from 'vitest';
import type { NewTable } from '../../src/protocol/api.ts';
import type { NewSeat } from '../../src/protocol/company.ts';
import type { TestServer } from './kit.ts';

export const DUEL: NewSeat[] = [
  { role: 'player', side: 0, host: true },
  { role: 'player', side: 1 },
];

export async function joinBy(server: TestServer, token: string | undefined, name?: string) {
  const browser = server.browser();
  const { id } = await browser.ok('POST', '/invitations/accept', { token, name });
  return { browser, client: await browser.connect(id) };
}

/** A shared table with every seat taken, the host's first. The others are Bo, Cy and Di. */
export async function gather(server: TestServer, seats = DUEL, table: Partial<NewTable> = {}) {
  const browser = server.browser();
  const { id } = await browser.create({ players: ['human', 'human'], seats, ...table });
  const host = { browser, client: await browser.connect(id) };
  const tokens = host.client.company.seats.filter((seat) => !seat.host).map(({ token }) => token);
  const friends = [];
  for (const [index, token] of tokens.entries()) friends.push(await joinBy(server, token, ['Bo', 'Cy', 'Di'][index]));
  await host.client.caughtUp();
  return { id, host, friends, tokens };
}

export function refusal(words: string) {
  return { type: 'refused', message: expect.stringContaining(words) };
}

export function acting(action: object | string) {
  return { type: 'act', action: typeof action === 'string' ? { type: action } : action };
}
