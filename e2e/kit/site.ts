import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import type { NewTable, TableSummary } from '../../src/protocol/api.ts';
import { findChromium, launchChromium, NO_CHROMIUM } from './chromium.ts';
import { keepPicture } from './checks.ts';
import { TestServer } from './server.ts';

export const DESKTOP = { width: 1440, height: 860 };
export const PHONE = { width: 390, height: 844 };

const PATIENCE_MS = 30_000;

export interface Visit {
  readonly viewport?: { width: number; height: number };
  /** The table's speed control. Instant unless a test is about pace. */
  readonly speed?: 'Slow' | 'Normal' | 'Fast' | 'Instant';
  /** Lets the page simulate games, which takes every core. Otherwise the lab's threads never answer. */
  readonly simulates?: boolean;
}

/** A server and a browser, shared by the tests of one suite. */
export class Site {
  server!: TestServer;
  private browser: Browser | undefined;
  private contexts: BrowserContext[] = [];
  private errors: string[] = [];
  private expected: RegExp[] = [];

  /** Opens a path as a new visitor. A console error, or a request to another site, then fails the test. */
  async open(path = '/', { viewport = DESKTOP, speed = 'Instant', simulates }: Visit = {}): Promise<Page> {
    const { url } = this.server;
    const context = await this.browser!.newContext({
      baseURL: url,
      viewport,
      hasTouch: viewport.width <= PHONE.width,
      storageState: {
        cookies: [],
        origins: [{ origin: url, localStorage: [{ name: 'tenfoot.speed', value: speed }] }],
      },
    });
    this.contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    context.on('weberror', (thrown) => this.errors.push(String(thrown.error().stack)));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== url) this.errors.push(`A request left the server: ${request.url()}`);
    });
    if (!simulates) await context.addInitScript('window.Worker = class { postMessage() {} terminate() {} }');
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  /** Calls a route under /api, to arrange what a test is not about. */
  async api<Reply>(method: string, route: string, body?: unknown): Promise<Reply> {
    const json = body ? { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } } : {};
    const response = await fetch(`${this.server.url}/api${route}`, { method, ...json });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${route} answered ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined!;
  }

  /** Starts a game and opens its table. */
  async openTable(table: NewTable, visit?: Visit): Promise<Page> {
    const { id } = await this.api<TableSummary>('POST', '/tables', table);
    return this.open(`/tables/${id}`, visit);
  }

  /** Excuses, for this test, the console errors that it causes on purpose. Chromium logs every 4xx and lost socket. */
  allowError(pattern: RegExp): void {
    this.expected.push(pattern);
  }

  async start(): Promise<void> {
    this.server = new TestServer();
    this.browser = await launchChromium();
    await this.server.start();
  }

  /** Closes the test's pages and returns its errors. */
  async endTest(failedTest?: string): Promise<string[]> {
    const page = this.contexts.at(-1)?.pages().at(-1);
    if (failedTest && page) await keepPicture(page, `failed-${failedTest.replace(/\W+/g, '-')}`);
    for (const context of this.contexts.splice(0)) await context.close();
    const expected = this.expected.splice(0);
    return this.errors.splice(0).filter((error) => !expected.some((pattern) => pattern.test(error)));
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    await this.server.dispose();
  }
}

/** `describe` for browser tests. Without Chromium they are skipped with a warning, except in CI, where they fail. */
export function describeInBrowser(name: string, define: (site: Site) => void): void {
  const skipped = !findChromium() && !process.env.CI;
  if (skipped) process.stderr.write(`Skipping the browser tests of ${name}. ${NO_CHROMIUM}\n`);
  describe.skipIf(skipped)(name, () => {
    const site = new Site();
    beforeAll(() => site.start());
    afterEach(async ({ task }) => {
      const errors = await site.endTest(task.result?.state === 'fail' ? task.name : undefined);
      expect(errors, 'errors in the browser').toEqual([]);
    });
    afterAll(() => site.stop());
    define(site);
  });
}
