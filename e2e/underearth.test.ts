import { expect, it } from 'vitest';
import { accept, answer, nextQuestion, playOn, pressEnter, spots } from './kit/arena.ts';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshot,
  storyLog,
} from './kit/index.ts';

const chasm = { scenario: 'underearth-battle-of-the-chasm', players: ['tactician', 'human'], seed: 'bridge' };

describeInBrowser('Dragons of Underearth', (site) => {
  it('builds a character, refusing it with each rule that it breaks, and fights with it', async () => {
    const page = await site.open('/games/underearth/new');
    const side = (number: number) => page.getByRole('region', { name: `Side ${number}` });
    await button(page, 'Your own fight').click();
    await button(side(1), 'Build a figure').click();
    await page.getByLabel('Name', { exact: true }).last().fill('Hild');
    await page.getByLabel('Weapon in hand').selectOption('battle-axe');
    await page.getByLabel('Show what it cannot learn').check();
    await page.getByLabel('Veteran (3)').check();
    await page.getByLabel('Show what it cannot learn').uncheck();
    for (const rule of [
      'It has too few hands to hold all that.',
      'Veteran needs IQ 9; this figure has 8.',
      'Veteran needs ST 16; this figure has 12.',
      'Veteran needs the Warrior talent.',
      'The battle axe needs ST 15 and the Ax/Mace talent.',
      'A figure carries two weapons or shields, or three if none needs both hands.',
    ]) {
      await page.getByRole('listitem').getByText(rule).waitFor();
    }
    expect(await button(page, 'Save').isDisabled()).toBe(true);
    await screenshot(page, 'underearth-illegal');

    await page.getByLabel('Veteran (3)').click();
    await page.getByLabel('Weapon in hand').selectOption('broadsword');
    await page.getByLabel('Armor', { exact: true }).selectOption('leather');
    await page.getByLabel('Running (2)').check();
    await page.getByText('Magic items', { exact: true }).last().click();
    await page.getByLabel('Add an item').selectOption('enchanted-weapon');
    await page.getByText('cost $1,000, but its budget is $0.').waitFor();
    await page.getByLabel('Budget, in dollars').fill('1000');
    expect(await page.getByRole('region', { name: 'Record sheet' }).innerText()).toMatch(/Broadsword \+1\s+2d\+1/);
    await screenshot(page, 'underearth-builder');
    await expectAccessible(page);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toMatch(
      /^Dragons of Underearth: character record[^]*Sword, Shield, Running/,
    );
    await screenshot(page, 'underearth-sheet');
    await page.emulateMedia({ media: 'screen' });
    await button(page, 'Save').click();
    await side(1).getByText('ST 12 · DX 12 (10) · IQ 8 · MA 10 · stops 3').waitFor();

    await button(side(2), 'Build a figure').click();
    await page.getByLabel('Kind').selectOption('wolf');
    await button(page, 'Save').click();
    await page.getByText('Blue 1.75 · Red 1').waitFor();
    await page.getByLabel('Start', { exact: true }).selectOption('engaged');
    await screenshot(page, 'underearth-setup');
    await button(page, 'Start the game').click();
    expect(await playOn(page)).toContain('Hild acts.');
    await storyLog(page)
      .getByText(/takes \d+ hits? this round/)
      .first()
      .waitFor();
  });

  it('sets up the Chasm, shows blows before they land, and plays to a graded result on hints', async () => {
    const page = await site.openTable(chasm);
    expect(await nextQuestion(page)).toBe('Set up Wizard.');
    await spots(page, /^Hex 6, 0:/).click();
    await screenshot(page, 'underearth-set-up');
    await accept(page);
    expect(await nextQuestion(page)).toBe('Set up Ranger.');
    await accept(page);
    let sawBlows = false;
    for (let title = await nextQuestion(page); title; title = await nextQuestion(page)) {
      const looks = !sawBlows && (await page.locator('.declared-hits').count()) > 0;
      if (looks) await screenshot(page, 'underearth-chasm');
      if (looks) await expectAccessible(page);
      sawBlows ||= looks;
      const rest = answer(page, 'Hints for the rest');
      const delegates = (sawBlows || title.startsWith('Move')) && (await rest.count()) > 0;
      await accept(page, delegates ? () => rest.click() : undefined);
    }
    expect(sawBlows).toBe(true);
    await page
      .getByText(/(major|minor) victory|^Draw$/)
      .first()
      .waitFor();
    await screenshot(page, 'underearth-result');
  });

  it('casts a spell and then uses a ring in one round, on a phone', async () => {
    const wizard = { name: 'Ilse', st: 12, dx: 14, iq: 9, spells: ['summon-wolf'], items: ['blur-ring'], custom: true };
    const sides = [
      { name: 'Blue', figures: [wizard] },
      { name: 'Red', figures: [{ monster: 'bear' }] },
    ];
    const scenario = { format: 1, game: 'underearth', map: 'tunnel', sides };
    const page = await site.openTable({ scenario, players: ['human', 'hold'], seed: 'a' }, { viewport: PHONE });
    await playOn(page, pressEnter, /^Move/);
    await pressEnter(page);
    for (const name of ['Summon Wolf', 'Blur ring']) {
      await nextQuestion(page);
      await answer(page, /^(Use magic|Other spell)/).click();
      await page.getByRole('group', { name: 'Spells' }).getByRole('button', { name }).click();
      await screenshot(page, `underearth-${name.replace(' ', '-')}`);
      await pressEnter(page);
    }
    await storyLog(page).getByText('Ilse is under Blur.').waitFor();
    expect(await storyLog(page).innerText()).toMatch(/Ilse (casts|tries) Summon Wolf/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
