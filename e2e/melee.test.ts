import { expect, it } from 'vitest';
import { accept, answer, clickThrough, nextQuestion, playOn, pressEnter, spots } from './kit/arena.ts';
import {
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  questionBar,
  screenshot,
} from './kit/index.ts';

const ambush = { scenario: 'melee-ambush-in-the-glade', players: ['human', 'tactician'], seed: 'glade' };
const fighter = { st: 12, dx: 12, armor: 'leather', ready: ['shortsword'] };
const duel = {
  format: 1,
  game: 'melee',
  title: 'A duel',
  start: 'engaged',
  sides: [
    { name: 'Blue', figures: [{ ...fighter, name: 'Ada', st: 14, dx: 10 }] },
    { name: 'Red', figures: [{ ...fighter, name: 'Bors' }] },
  ],
};

describeInBrowser('Melee', (site) => {
  it('plays the quick start to its end by clicking the board', async () => {
    const page = await site.open('/');
    await page.getByRole('button', { name: 'Quick start' }).first().click();
    await playOn(page, clickThrough, /^Move/);
    await spots(page, /^Go for/)
      .first()
      .click();
    await screenshot(page, 'melee-move');
    await expectAccessible(page);
    const asked = await playOn(page);
    expect(asked.some((title) => /acts\.$| attacks /.test(title))).toBe(true);
    await page.getByRole('button', { name: 'Rematch' }).first().waitFor();
    await expectAccessible(page);
  });

  it('plays a duel by keyboard alone, with a standing order not to defend', async () => {
    const page = await site.openTable({ scenario: duel, players: ['human', 'hold'], seed: 'duel' });
    await playOn(page, pressEnter, /attacks Ada/);
    await accept(page, () => page.keyboard.press('x'));
    await page.getByRole('button', { name: /Ask again/ }).waitFor();
    await playOn(page, pressEnter, /Ada acts/);
    expect(await page.locator('.sum-card').innerText()).toMatch(/Leather armor\s+−2/);
    await page.keyboard.press('o');
    await page.getByRole('menuitem', { name: 'Shield rush', disabled: true }).getByText('no shield').waitFor();
    await screenshot(page, 'melee-act');
    await page.getByRole('menuitem', { name: 'Disengage' }).press('Enter');
    await questionBar(page).getByText('Pick the hex to step into.').waitFor();
    await page.keyboard.press('Escape');
    const asked = await playOn(page, pressEnter);
    expect(asked.filter((title) => title.includes('attacks Ada'))).toEqual([]);
  });

  it('flies onto an enemy only when asked to, picks up a weapon, and brawls', async () => {
    const sides = [
      {
        name: 'Blue',
        figures: [
          { name: 'Gar', monster: 'gargoyle', at: [-9, 11] },
          { name: 'Ada', st: 12, dx: 12, slung: ['dagger'], at: [-2, 4], facing: 2 },
        ],
      },
      { name: 'Red', figures: [{ ...fighter, name: 'Bors', armor: 'plate', at: [-3, 5], facing: 2 }] },
    ];
    const page = await site.openTable({
      scenario: { format: 1, game: 'melee', sides },
      players: ['human', 'hold'],
      seed: 'b',
    });
    const choose = async (option: string | RegExp) => {
      await page.keyboard.press('o');
      await page.getByRole('menuitem', { name: option }).click();
    };
    await playOn(page, pressEnter, /^Move Gar/);
    await spots(page, 'Go for Bors').click();
    await answer(page, /^Fly \d/).waitFor();
    await choose('Grapple Bors');
    await pressEnter(page);
    await playOn(page, pressEnter, /^Ada acts/);
    await answer(page, 'Pick up the shortsword').waitFor();
    await choose(/^Grapple/);
    await pressEnter(page);
    await playOn(page, pressEnter, /^Ada acts/);
    await answer(page, 'Draw a dagger').waitFor();
    await page.keyboard.press('b');
    await questionBar(page).getByText('Ada: break free?').waitFor();
    await screenshot(page, 'melee-brawl');
    expect(await page.getByRole('log').innerText()).toMatch(/Gar flies[^]*Gar grapples Bors[^]*Ada joins the brawl/);
  });

  it('moves by arrow key, by touch and by hint on a phone', async () => {
    const page = await site.openTable(ambush, { viewport: PHONE });
    await playOn(page, clickThrough, /^Move/);
    await expect
      .poll(
        async () =>
          (
            await spots(page, /: 1 hex/)
              .first()
              .boundingBox()
          )?.width,
      )
      .toBeGreaterThan(28);
    await page.keyboard.press('ArrowRight');
    await answer(page, 'Move 1').waitFor();
    await answer(page, 'Cancel').tap();
    await spots(page, /: 3 hexes/)
      .first()
      .tap();
    await screenshot(page, 'melee-move');
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await accept(page, () => answer(page, 'Move 3').tap());
    await page.getByRole('log').getByText('3 hexes').first().waitFor();
    expect(await nextQuestion(page)).toMatch(/^Move/);
    await answer(page, 'Hint').tap();
    await page.locator('.facing-handle').first().waitFor();
    await pressEnter(page);
  });
});
