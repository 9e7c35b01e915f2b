import { AxeBuilder } from '@axe-core/playwright';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { ROOT } from './server.ts';

/** Fails on anything that axe finds serious or critical. */
export async function expectAccessible(page: Page): Promise<void> {
  // The pages have no frames, so axe need not open a second page to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  expect(serious).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
}

/** Writes e2e/screenshots/NAME-WIDTH.png, for a person to look at. */
export async function keepPicture(page: Page, name: string): Promise<void> {
  const path = join(ROOT, 'e2e/screenshots', `${name}-${page.viewportSize()?.width}.png`);
  await page.screenshot({ path, fullPage: true, animations: 'disabled' });
}

/** In CI nobody looks, so only failures are pictured. */
export async function screenshot(page: Page, name: string): Promise<void> {
  if (!process.env.CI) await keepPicture(page, name);
}
