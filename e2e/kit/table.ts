/** Playing at any game's table, through the parts that all of them share. */
import type { Locator, Page } from 'playwright-core';

export function questionBar(page: Page): Locator {
  return page.getByRole('region', { name: 'Question' });
}

export function storyLog(page: Page): Locator {
  return page.locator('[role=log]');
}

/** Waits for the story to hold these words, whether or not it is in sight. */
export function told(page: Page, words: string | RegExp): Promise<void> {
  return storyLog(page).getByText(words).first().waitFor({ state: 'attached' });
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Waits until nothing is being shown or sent, and returns the bar's title. */
export async function settled(page: Page): Promise<string> {
  return page.locator('[aria-label=Question][aria-busy=false] h2').innerText();
}

export async function askForHint(page: Page): Promise<void> {
  await page.keyboard.press('h');
  await page.getByRole('button', { name: 'Hint', pressed: true }).waitFor();
}

/** Gives the hint's answer. */
export async function followHint(page: Page): Promise<void> {
  await askForHint(page);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Hint', pressed: true }).waitFor({ state: 'detached' });
}

export const GAME_OVER = /^(Victory for|A draw|Unfinished)/;

/** Follows hints until the bar's title, or the page, is as wanted. */
export async function playUntil(page: Page, wanted: RegExp | (() => Promise<boolean>)): Promise<void> {
  for (;;) {
    const title = await settled(page);
    if (wanted instanceof RegExp ? wanted.test(title) : await wanted()) return;
    if (GAME_OVER.test(title)) throw new Error(`The game ended first: ${title}`);
    await followHint(page);
  }
}
