import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { streamsFor } from '../src/core/dice/streams.ts';
import { Match, silentPlay, startClock } from '../src/core/match.ts';
import { delving, everyCharted } from '../src/games/delving/index.ts';
import { HOME, mapPoint } from '../src/games/delving/world/index.ts';
import { distance } from '../src/hex/index.ts';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  questionBar,
  screenshot,
  settled,
  storyLog,
} from './kit/index.ts';
import { screenPoint } from './kit/wilds.ts';

const scenario = 'delving-the-wide-world';
const players = ['human', 'tactician'];

/** The first seed on which the trip is made with nothing met, so that no change of rules upsets the test. */
function quietTrip() {
  const { rules } = delving;
  const { setup } = delving.scenarioSchema.parse(parse(readFileSync(`scenarios/${scenario}.yaml`, 'utf8')));
  for (let attempt = 0; attempt < 200; attempt++) {
    const play = silentPlay(streamsFor(`trip ${attempt}`));
    const match = new Match(rules, rules.start(setup, play), startClock(Infinity), play);
    const view = () => rules.view(match.state, 0);
    const charted = everyCharted(view().wilds.chart);
    const dungeon = charted.find(({ at, landmark }) => landmark?.kind === 'dungeon' && distance(HOME, at) === 3);
    const peak = charted.find(
      ({ at, terrain, trail }) => terrain === 'mountain' && trail.length === 0 && distance(HOME, at) <= 3,
    );
    const goesWell = (action, place, at) => {
      if (rules.refusal(view(), action)) return false;
      match.answer(view(), action);
      for (let next = match.next(); next.kind === 'continue'; next = match.next()) match.proceed(next);
      return view().question?.kind === 'leisure' && view().place.kind === place && view().wilds.at === at;
    };
    if (
      dungeon &&
      peak &&
      goesWell({ type: 'travel', to: dungeon.at }, 'wilds', dungeon.at) &&
      goesWell({ type: 'visit' }, 'dungeon', dungeon.at) &&
      goesWell({ type: 'go-home' }, 'wilds', dungeon.at) &&
      goesWell({ type: 'travel', to: HOME }, 'wilds', HOME)
    )
      return { seed: `trip ${attempt}`, dungeon, peak };
  }
  throw new Error('No trip to a dungeon is ever quiet.');
}

const caption = (page) => page.locator('.wilds-caption');
const supplies = (page) => page.getByRole('list', { name: 'Time and supplies' }).innerText();

describeInBrowser('Delving Deeper’s wilderness', (site) => {
  const { seed, dungeon, peak } = quietTrip();
  const { name } = dungeon.landmark;

  it('refuses an impossible journey, then travels to a dungeon and back', async () => {
    const page = await site.openTable({ scenario, players, seed });
    expect(await settled(page)).toBe('Where now?');
    const before = await supplies(page);
    await page.mouse.click(...(await screenPoint(page, peak.at)));
    await questionBar(page).getByText('Mountains are impassable, except by a trail.').waitFor();
    expect(await supplies(page)).toBe(before);

    await page.mouse.move(...(await screenPoint(page, dungeon.at)));
    await caption(page)
      .getByText(/hexes, about .* on the move/)
      .waitFor();
    await expectAccessible(page);
    await screenshot(page, 'delving-wilds');
    await page.mouse.click(...(await screenPoint(page, dungeon.at)));
    await button(questionBar(page), `Go down into ${name}`).click();
    await button(questionBar(page), 'Return to the surface').waitFor();
    expect(await storyLog(page).innerText()).toContain('The horses are left at the entrance');
    await settled(page);
    await button(questionBar(page), 'Return to the surface').click();

    await caption(page).waitFor();
    await settled(page);
    await questionBar(page).getByRole('button', { name: 'Options' }).click();
    await page.getByRole('menuitem', { name: 'Travel to Tollbridge' }).click();
    await button(questionBar(page), 'Enter Tollbridge').click();
    await page.getByRole('heading', { name: 'Tollbridge', exact: true }).waitFor();
    expect(await settled(page)).toBe('Ready to set out?');
  });

  it('suits a phone, and the arrow keys', async () => {
    const page = await site.openTable({ scenario, players, seed }, { viewport: PHONE });
    await settled(page);
    await expectNoSidewaysScroll(page);
    await screenshot(page, 'delving-wilds-phone');
    const [here, there] = [mapPoint(HOME), mapPoint(dungeon.at)];
    const rows = Math.round((there.y - here.y) / 60);
    const columns = Math.floor((there.x - here.x) / mapPoint(1).x + 0.01);
    for (let row = 0; row < Math.abs(rows); row++) await page.keyboard.press(rows < 0 ? 'ArrowUp' : 'ArrowDown');
    for (let column = 0; column < Math.abs(columns); column++)
      await page.keyboard.press(columns < 0 ? 'ArrowLeft' : 'ArrowRight');
    await caption(page).getByRole('heading', { name }).waitFor();
    await page.keyboard.press('Enter');
    await button(questionBar(page), `Go down into ${name}`).waitFor();
    await expectAccessible(page);
  });
});
