/** Several people at one table, each in a browser of their own. */
import type { Page } from 'playwright-core';
import type { ServerMessage } from '../../src/protocol/socket.ts';
import type { Site, Visit } from './site.ts';
import { button } from './table.ts';

export interface Person {
  readonly page: Page;
  /** Everything that the table's socket has sent them. */
  readonly received: ServerMessage[];
}

export async function arrive(site: Site, path: string, visit?: Visit): Promise<Person> {
  const page = await site.open(path, visit);
  const received: ServerMessage[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(JSON.parse(String(payload)))),
  );
  return { page, received };
}

/** Opens the link that the host's page shows under this label. */
export async function joinBy(site: Site, host: Page, label: string, name: string, visit?: Visit): Promise<Person> {
  const person = await arrive(site, await host.getByLabel(label, { exact: true }).inputValue(), visit);
  await person.page.getByLabel('Your name').fill(name);
  await person.page.keyboard.press('Enter');
  await person.page.waitForURL(/tables|lobbies/);
  return person;
}

export async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel('Say something').fill(text);
  await button(page, 'Send').click();
  await page.getByLabel('Say something').blur();
}
