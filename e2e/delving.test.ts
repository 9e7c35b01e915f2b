import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { playOut } from '../src/core/match.ts';
import { delving } from '../src/games/delving/index.ts';
import { sensibleAction } from '../src/web/games/delving/sensible.ts';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  GAME_OVER,
  PHONE,
  questionBar,
  screenshot,
  settled,
  storyLog,
} from './kit/index.ts';

const players = ['human', 'tactician'];
const firstDelve = { scenario: 'delving-first-delve', players, seed: 'town' };

/** The first seed on which Enter alone wins a short first delve with a fight in it, so that no change of rules upsets the test. */
function shortWinningSeed() {
  const document = parse(readFileSync('scenarios/delving-first-delve.yaml', 'utf8'));
  const scenario = delving.scenarioSchema.parse({ ...document, turnLimit: 20 });
  for (let attempt = 0; attempt < 200; attempt++) {
    const answers = [];
    const choose = (view) => {
      const action = sensibleAction(view);
      answers.push(action.type);
      return action;
    };
    const { outcome } = playOut(delving.rules, scenario, [{ choose }, delving.bots.tactician], `delve ${attempt}`);
    if (outcome.winner === 0 && answers.length <= 20 && answers.includes('fight-turn')) return `delve ${attempt}`;
  }
  throw new Error('Enter alone never wins a first delve quickly.');
}

async function chooseOption(page, name) {
  await questionBar(page).getByRole('button', { name: 'Options' }).click();
  await page.getByRole('menuitem', { name }).click();
}

async function closeDialog(page) {
  await button(page.getByRole('dialog'), 'Close').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

describeInBrowser('Delving Deeper', (site) => {
  it('rolls a party, delves on Enter alone, and comes home with treasure and experience', async () => {
    const page = await site.openTable({ ...firstDelve, seed: shortWinningSeed() });
    const seen = new Set<string>();
    for (let title = await settled(page); !GAME_OVER.test(title); title = await settled(page)) {
      if (!seen.has(title)) await screenshot(page, `delving-${title.replace(/\W+/g, '-')}`);
      if (!seen.has(title) && /^(Where now|Give your orders)/.test(title)) await expectAccessible(page);
      seen.add(title);
      await page.keyboard.press('Enter');
    }
    expect([...seen]).toEqual(expect.arrayContaining(['Who will go?', 'Where now?', 'Give your orders.']));
    expect(await settled(page)).toMatch(/^Victory for the party/);
    expect(await storyLog(page).textContent()).toMatch(/experience/);
    await screenshot(page, 'delving-end');
  });

  it('shops, prepares a spell, keeps a journal and picks its way, on a phone', async () => {
    const page = await site.openTable(firstDelve, { viewport: PHONE });
    await button(page, 'Roll a party').tap();
    expect(await settled(page)).toBe('Ready to set out?');
    await button(page, 'Shop').tap();
    const wizard = await page.getByRole('option', { name: /magic-user/ }).getAttribute('value');
    await page.getByLabel('Customer').selectOption(wizard);
    await page.getByLabel('Shelf').selectOption('Armor');
    await page.getByRole('button', { name: /^Buy plate/ }).tap({ force: true });
    expect(await page.getByRole('alert').innerText()).toMatch(/magic-user/);
    await screenshot(page, 'delving-shop');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await button(page, 'Spells').tap();
    await page.getByLabel('Level 1, slot 1').selectOption('light');
    await storyLog(page)
      .getByText(/memorize.* Light/i)
      .waitFor();
    await settled(page);
    await chooseOption(page, 'Try something else');
    await page.getByLabel('The plan').fill('Borrow a ladder?');
    await button(page, 'Ask the oracle').tap();
    await settled(page);
    await button(page, 'Journal').tap();
    await page.getByLabel('A note').fill('<b>Mind</b> the stairs');
    await button(page, 'Write').tap();
    await page.getByRole('dialog').getByText('<b>Mind</b> the stairs').waitFor();
    expect(await page.getByRole('dialog').innerText()).toMatch(/Borrow a ladder\? — (Yes|No)/);
    await closeDialog(page);

    await settled(page);
    await button(page, 'Set out').tap();
    expect(await settled(page)).toBe('Where now?');
    await screenshot(page, 'delving-map');
    await button(page, 'Stairs up').tap();
    await button(page, 'Leave the dungeon').waitFor();
  });

  it('offers the turning of the undead, and casts a spell from its caster’s counter', async () => {
    const heroes = [
      { class: 'fighter', weapon: 'sword', count: 2 },
      { class: 'cleric', weapon: 'mace', gear: ['wooden-cross'] },
      { class: 'magic-user', spells: ['protection-from-evil'] },
    ];
    const sides = [
      { name: 'Party', figures: heroes },
      { name: 'Dead', figures: [{ monster: 'zombie' }, { monster: 'skeleton' }] },
    ];
    const page = await site.openTable({ scenario: { format: 1, game: 'delving', sides }, players, seed: 'magic' });
    await settled(page);
    await questionBar(page)
      .getByRole('button', { name: /: Turn / })
      .click();
    await page.locator('.delving-counter[data-declared=true]').waitFor();
    await settled(page);
    await page.getByRole('group', { name: 'Near side, rear rank' }).getByRole('button', { name: /Wait$/ }).click();
    await button(page, 'Magic…').click();
    await page.getByRole('dialog').getByRole('button', { name: /^Cast/, disabled: false }).first().click();
    await page.locator('.delving-counter[data-declared=true]').nth(1).waitFor();
    await settled(page);
    await page.keyboard.press('Enter');
    await storyLog(page)
      .getByText(/raises the cross/)
      .waitFor();
    await storyLog(page)
      .getByText(/ casts /)
      .first()
      .waitFor();
  });

  it('shows the sum of an attack, and takes an order', async () => {
    const page = await site.openTable({ scenario: 'delving-hero-and-minotaur', players, seed: 'sum' });
    expect(await settled(page)).toBe('Give your orders.');
    const counter = (side) =>
      page
        .getByRole('group', { name: `${side} side, front rank` })
        .getByRole('button')
        .first();
    await counter('Near').click();
    await counter('Far').click();
    expect(await page.locator('.sum-card').innerText()).toMatch(/To hit[^]*or more on a d20\s+\d+%/);
    await screenshot(page, 'delving-orders');
    await page.keyboard.press('Enter');
    await page.locator('.delving-counter[data-declared=true]').waitFor();
    await page.locator('button.force-name').first().click();
    await page.getByText('Saving throws, on a d20').waitFor();
    await screenshot(page, 'delving-sheet');
  });
});
