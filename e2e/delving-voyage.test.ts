import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { streamsFor } from '../src/core/dice/streams.ts';
import { Match, silentPlay, startClock } from '../src/core/match.ts';
import { delving } from '../src/games/delving/index.ts';
import { neighbors } from '../src/hex/index.ts';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  questionBar,
  screenshot,
  settled,
  told,
} from './kit/index.ts';
import { screenPoint } from './kit/wilds.ts';

const players = ['human', 'tactician'];
const documentOf = (id) => parse(readFileSync(`scenarios/${id}.yaml`, 'utf8'));

/** The first seed on which `goesWell` holds, so that no change of rules upsets a test. */
function seedFor(document, goesWell) {
  const { rules } = delving;
  const { setup } = delving.scenarioSchema.parse(document);
  for (let attempt = 0; attempt < 100; attempt++) {
    const seed = `voyage ${attempt}`;
    const play = silentPlay(streamsFor(seed));
    const match = new Match(rules, rules.start(setup, play), startClock(Infinity), play);
    const view = () => rules.view(match.state, 0);
    const does = (action) => {
      if (rules.refusal(view(), action)) return false;
      match.answer(view(), action);
      for (let next = match.next(); next.kind === 'continue'; next = match.next()) match.proceed(next);
      return true;
    };
    const found = goesWell(view, does);
    if (found) return { seed, found };
  }
  throw new Error('No seed suits the test.');
}

const pickHex = async (page, hex) => page.mouse.click(...(await screenPoint(page, hex)));

const isFacingFoes = (view) => view().question?.kind === 'encounter';

describeInBrowser('Delving Deeper’s sea and sky', (site) => {
  it('sells one ship, buys and crews another, and sails her', async () => {
    const document = { ...documentOf('delving-the-narrow-seas'), place: { ship: 'large-galley', gold: 4000 } };
    const { seed, found } = seedFor(document, (view, does) => {
      const plan = [{ type: 'visit' }, { type: 'sell-ship' }, { type: 'buy-ship', vessel: 'small-merchant' }];
      if (![...plan, { type: 'sign-crew', size: 'most' }, { type: 'set-sail' }].every(does)) return undefined;
      const to = neighbors(view().wilds.at).find((hex) => does({ type: 'travel', to: hex }));
      const isAtSea = delving.rules.refusal(view(), { type: 'go-ashore' })?.includes('no shore');
      return isAtSea && view().wilds.at === to && { to };
    });
    const page = await site.openTable({ scenario: document, players, seed });
    await questionBar(page)
      .getByRole('button', { name: /^Enter / })
      .click();
    await button(page, 'Harbor').click();
    await page.getByRole('button', { name: /^Sell her/ }).click();
    await page.getByRole('button', { name: /^Buy a warship/ }).click({ force: true });
    expect(await page.getByRole('alert').innerText()).toMatch(/costs 40,000 gp/);
    await screenshot(page, 'voyage-harbor');
    await page.getByRole('button', { name: /^Buy a small merchant ship/ }).click();
    await page.getByRole('button', { name: /^Sign on the most/ }).click();
    await told(page, /now musters 40/);
    await settled(page);
    await screenshot(page, 'voyage-berth');
    await questionBar(page)
      .getByRole('button', { name: /^Set sail/ })
      .click();
    await page.getByRole('region', { name: 'Wind and pace' }).waitFor();
    await settled(page);
    await pickHex(page, found.to);
    await told(page, /journey’s end/);
    expect(await settled(page)).toBe('Where now?');
    await expectAccessible(page);
    await screenshot(page, 'voyage-sailing');
  });

  it('fights a pirate from the helm, on a desk and on a phone', async () => {
    const scenario = 'delving-the-narrow-seas';
    const { seed } = seedFor(documentOf(scenario), (view) => isFacingFoes(view) && view().encounter.feet > 500);
    const page = await site.openTable({ scenario, players, seed });
    await settled(page);
    await page.keyboard.press('f');
    const helm = page.getByRole('group', { name: 'Orders to the helm' });
    await button(helm, 'Lie off').click();
    await helm.getByRole('button', { name: 'Lie off', pressed: true }).waitFor();
    expect(await settled(page)).toBe('Give your orders.');
    await expectAccessible(page);
    await screenshot(page, 'voyage-fight');
    await page.setViewportSize(PHONE);
    await expectNoSidewaysScroll(page);
    await screenshot(page, 'voyage-fight');
    await button(helm, 'Flee').click();
    await helm.getByRole('button', { name: 'Flee', pressed: true }).waitFor();
    await settled(page);
    await button(questionBar(page), 'Fight the turn').click();
    await told(page, /catapult of/);
  });

  it('flies at high altitude, and up to the cloud tops, on a phone', async () => {
    const document = { ...documentOf('delving-on-the-wing'), place: { flying: true } };
    const { seed, found } = seedFor(document, (view, does) => {
      const to = view().wilds.at + 2;
      const flown = does({ type: 'fly', altitude: 'high' }) && does({ type: 'travel', to }) && view().wilds.at === to;
      return flown && does({ type: 'fly', altitude: 'clouds' }) && view().wilds.below && { to };
    });
    const page = await site.openTable({ scenario: document, players, seed }, { viewport: PHONE });
    await questionBar(page)
      .getByRole('button', { name: /^Fly high/ })
      .tap();
    await page.getByText('High altitude').waitFor();
    await settled(page);
    await pickHex(page, found.to);
    await told(page, /journey’s end/);
    await settled(page);
    await expectNoSidewaysScroll(page);
    await screenshot(page, 'voyage-flying');
    await questionBar(page)
      .getByRole('button', { name: /^Up to the cloud tops/ })
      .tap();
    await page
      .getByRole('region', { name: 'Wind and pace' })
      .getByText(/^Below: /)
      .waitFor();
  });
});
