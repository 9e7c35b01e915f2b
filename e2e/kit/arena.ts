/** Playing the hex games through their table. */
import type { Locator, Page } from 'playwright-core';
import { questionBar } from './table.ts';

/** A button below the board. */
export function answer(page: Page, name: string | RegExp): Locator {
  return questionBar(page).getByRole('button', { name });
}

/** The hexes and counters that can be clicked, by their labels. */
export function spots(page: Page, name: string | RegExp): Locator {
  return page.getByRole('region', { name: 'Board' }).getByRole('button', { name });
}

const SENSIBLE = '.arena-answers .primary';

/** Waits until the player is asked, and gives the question's title; or undefined once the fight is over. */
export async function nextQuestion(page: Page): Promise<string | undefined> {
  const over = page.getByRole('button', { name: 'Rematch' });
  await page.locator(SENSIBLE).or(over).first().waitFor();
  return (await over.count()) > 0 ? undefined : questionBar(page).getByRole('heading').innerText();
}

/** Gives the sensible answer by its button, or in some other way, and waits for the table to take it. */
export async function accept(page: Page, how = () => page.locator(SENSIBLE).click()): Promise<void> {
  const button = await page.locator(SENSIBLE).elementHandle();
  await how();
  await button.waitForElementState('hidden');
}

export function pressEnter(page: Page): Promise<void> {
  return accept(page, () => page.keyboard.press('Enter'));
}

/** Answers one question with the mouse: goes for an enemy, strikes whoever is in reach, and pushes back. */
export async function clickThrough(page: Page, title: string): Promise<void> {
  const [foe, push] = [spots(page, /^Go for/), spots(page, /^Push/)];
  if (title.startsWith('Move') && (await foe.count()) > 0) await foe.first().click();
  else if ((await push.count()) > 0) await push.first().click();
  const target = spots(page, /%$/).and(page.locator('[aria-pressed=true]'));
  await accept(page, title.endsWith('acts.') && (await target.count()) > 0 ? () => target.click() : undefined);
}

/** Answers questions until the fight ends, or until one matches `stopAt`. Returns their titles. */
export async function playOn(page: Page, play = clickThrough, stopAt?: RegExp): Promise<string[]> {
  const asked: string[] = [];
  for (let title = await nextQuestion(page); title !== undefined; title = await nextQuestion(page)) {
    asked.push(title);
    if (stopAt?.test(title)) break;
    await play(page, title);
  }
  return asked;
}
