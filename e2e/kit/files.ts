import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';

/** Gives this file to the page's one file input. */
export function chooseFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** Clicks something, and reads the file that it downloads. */
export async function downloadedBy(control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFile(await download.path());
}
