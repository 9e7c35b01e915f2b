import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { Viewer } from '../src/core/game.ts';
import { diff, patched } from '../src/core/patch.ts';
import { replayed } from '../src/core/record/history.ts';
import { witnessed } from '../src/core/record/witness.ts';
import { readSave } from '../src/formats/save.ts';
import { gameNamed } from '../src/games/index.ts';
import type { TableSummary } from '../src/protocol/api.ts';
import { arrive, joinBy, type Person, say } from './kit/friends.ts';
import {
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  followHint,
  PHONE,
  questionBar,
  screenshot,
  storyLog,
} from './kit/index.ts';

function standingOf({ received }: Person) {
  return received.findLast((message) => 'standing' in message)?.standing;
}

/** Waits for one of the players to be the one who must answer, with the question on screen. */
async function nextToAnswer(players: Person[]): Promise<Person | undefined> {
  for (;;) {
    for (const player of players) {
      if (standingOf(player)?.status.kind === 'over') return undefined;
      const ready = player.page.locator('[aria-label=Question][aria-busy=false]').getByRole('button', { name: 'Hint' });
      if ((await player.page.title()).includes('Your turn') && (await ready.isVisible())) return player;
    }
  }
}

async function exportByConsent(host: Page, others: Page[]) {
  const route = `/api${new URL(host.url()).pathname}/export`;
  expect((await host.request.get(route)).status()).toBe(403);
  await button(host, 'Menu').click();
  await button(host, 'Ask for a full export').click();
  for (const page of others) await button(page, 'Agree').click();
  await host.getByText('Everyone agrees to lay').waitFor();
  return readSave(await (await host.request.get(route)).body(), 'save').record;
}

/** Each view and event that they were sent must be one that the full record gives this viewer. */
function expectOnlyTheirOwn({ received }: Person, viewer: Viewer, record: Awaited<ReturnType<typeof exportByConsent>>) {
  const game = gameNamed(record.scenario.game);
  const steps = [...replayed(game, record.segments)];
  const asSent = (value: unknown) => JSON.parse(JSON.stringify(value));
  const views = steps.map(({ state }) => asSent(game.rules.view(state, viewer)));
  let [view, place]: [unknown, number] = [undefined, 0];
  let events: unknown[] = [];
  const expectView = (sent: unknown) => {
    view = sent;
    place = views.findIndex((own, index) => index >= place && diff(own, sent).length === 0);
    expect(place, `a view that is not ${viewer}’s`).not.toBe(-1);
  };
  for (const message of received) {
    if (message.type === 'sync') {
      events = [...message.log.events];
      expectView(message.view);
    }
    for (const frame of message.type === 'update' ? message.frames : []) {
      events.push(...frame.events);
      expectView(patched(view, frame.patch));
    }
  }
  expect(events).toEqual(steps.flatMap(({ told }) => witnessed(told, viewer)));
  expect(JSON.stringify(received)).not.toContain(record.seed);
}

/** All that they were sent during play. Wizard lays everything open once the fight is over. */
function heard({ received }: Person) {
  const end = received.findIndex((message) => 'standing' in message && message.standing.status.kind === 'over');
  return JSON.stringify(end < 0 ? received : received.slice(0, end));
}

describeInBrowser('playing with friends', (site) => {
  it('lets two players finish a Wizard duel before a spectator, and keeps their secrets', async () => {
    const wizard = { st: 12, dx: 12, iq: 8, spells: ['staff', 'magic-fist'] };
    const scenario = {
      format: 1,
      game: 'wizard',
      title: 'A duel between friends',
      start: 'engaged',
      sides: [
        { name: 'Yzor', figures: [{ ...wizard, name: 'Yzor', spells: [...wizard.spells, 'slow-movement'] }] },
        { name: 'Krait', figures: [{ ...wizard, name: 'Krait', spells: [...wizard.spells, 'drop-weapon'] }] },
      ],
    };
    const seats = [{ role: 'player', side: 0, host: true }];
    const { id } = await site.api<TableSummary>('POST', '/tables', {
      scenario,
      players: ['human', 'human'],
      seats,
      seed: 'friends-duel',
    });
    const host = await arrive(site, '/');
    await host.page.goto(`/tables/${id}`);
    await button(host.page, 'QR code').first().click();
    await screenshot(host.page, 'friends-people');
    await expectAccessible(host.page);
    const krait = await joinBy(site, host.page, 'Link for Player 2', '<i>Bo</i>', { viewport: PHONE });
    const watcher = await joinBy(site, host.page, 'Link for spectators', 'Cy');
    await button(host.page, 'Close').click();

    await say(watcher.page, '<img src=x> Good luck');
    await host.page.getByText('Cy: <img src=x> Good luck').waitFor();
    await host.page.getByRole('list', { name: 'Who is here' }).getByText('<i>Bo</i>').waitFor();
    await button(krait.page, 'Chat (1)').click();
    await screenshot(krait.page, 'friends-duel');
    await expectNoSidewaysScroll(krait.page);

    for (let player = await nextToAnswer([host, krait]); player; player = await nextToAnswer([host, krait]))
      await followHint(player.page);
    for (const { page } of [host, krait, watcher]) await button(page, 'See the board').click();
    const record = await exportByConsent(host.page, [krait.page]);
    expectOnlyTheirOwn(host, 0, record);
    expectOnlyTheirOwn(krait, 1, record);
    expectOnlyTheirOwn(watcher, 'public', record);
    const secrets = ['slow-movement', 'drop-weapon'];
    expect([host, krait, watcher].map((person) => secrets.filter((spell) => heard(person).includes(spell)))).toEqual([
      [secrets[0]],
      [secrets[1]],
      [],
    ]);
  });

  it('lets two players share a crawl under a referee, who alone sees the dungeon', async () => {
    const seats = [{ role: 'player', side: 0, host: true }, { role: 'player', side: 0 }, { role: 'referee' }];
    const table = { scenario: 'cavern-first-crawl', players: ['human', 'tactician'], seats, seed: 'friends-crawl' };
    const host = await arrive(site, '/');
    await host.page.goto(`/tables/${(await site.api<TableSummary>('POST', '/tables', table)).id}`);
    const bo = await joinBy(site, host.page, 'Link for Player 2', 'Bo', { viewport: PHONE });
    const referee = await joinBy(site, host.page, 'Link for Referee', 'Gary');
    await button(host.page, 'Close').click();
    await bo.page.getByText('Host leads · yours: Kestrel and Ivo').waitFor();
    await screenshot(bo.page, 'friends-party');

    await button(referee.page, 'Referee’s tools').click();
    await referee.page.getByLabel('New value').fill('5');
    await button(referee.page, 'Set').click();
    await storyLog(bo.page)
      .getByText(/referee|Games Master/i)
      .first()
      .waitFor();
    await button(referee.page, 'Move').click();
    const column = referee.page.getByLabel('x', { exact: true });
    await column.fill(String(Number(await column.inputValue()) - 1));
    await button(referee.page, 'Put it there').click();
    await storyLog(bo.page).getByText('The referee moves Aldric.').waitFor();
    await screenshot(referee.page, 'friends-referee');
    await expectAccessible(referee.page);
    await button(referee.page, 'Back to the game').click();

    for (let moves = 0; moves < 4; moves++) {
      const asked = await nextToAnswer([host, bo]);
      if (asked) await followHint(asked.page);
    }

    await nextToAnswer([host, bo]);
    await button(bo.page, 'Menu').click();
    await bo.page.getByRole('button', { name: 'Ask to rewind', disabled: false }).click();
    for (const { page } of [host, referee]) await button(page, 'Agree').click();
    await storyLog(bo.page).getByText('wound back').waitFor();
    await nextToAnswer([host, bo]);

    const record = await exportByConsent(host.page, [bo.page, referee.page]);
    expectOnlyTheirOwn(host, 0, record);
    expectOnlyTheirOwn(bo, 0, record);
    expect([host, bo, referee].map((person) => heard(person).includes('"lurking"'))).toEqual([false, false, true]);
  });

  it('lets two players shop, fight and share a find in Delving Deeper, under a referee who rules and runs the foe', async () => {
    const fighter = { class: 'fighter', level: 8, armor: 'plate', weapon: 'sword', gear: ['torches'], gold: 20 };
    const scenario = {
      format: 1,
      game: 'delving',
      place: {
        maps: [
          {
            rows: ['###########', '#<..+.....#', '###########'],
            rooms: [
              { key: 'Hall', at: [2, 1] },
              { key: '1', at: [6, 1] },
            ],
          },
        ],
        key: [
          { room: '1', monsters: [{ monster: 'kobold', count: 1, hp: 1 }] },
          { treasure: { at: [3, 1], items: ['shield-1'] } },
        ],
      },
      sides: [
        { name: 'The party', figures: ['Ada', 'Bors'].map((name) => ({ ...fighter, name })) },
        { name: 'The referee' },
      ],
    };
    const seats = [{ role: 'player', side: 0, host: true }, { role: 'player', side: 0 }, { role: 'referee' }];
    const table = { scenario, players: ['human', 'human'], seats, seed: 'friends-delve' };
    const { page: host } = await arrive(site, '/');
    await host.goto(`/tables/${(await site.api<TableSummary>('POST', '/tables', table)).id}`);
    const { page: bo } = await joinBy(site, host, 'Link for Player 2', 'Bo', { viewport: PHONE });
    const { page: gary } = await joinBy(site, host, 'Link for Referee', 'Gary');
    await button(host, 'Close').click();
    const press = (page: Page, name: string | RegExp) =>
      page.locator('[aria-label=Question][aria-busy=false]').getByRole('button', { name, disabled: false }).click();

    for (const page of [host, bo]) await button(page, 'Shop').click();
    await Promise.all([host, bo].map((page) => page.getByRole('button', { name: /^Buy rope/ }).click()));
    for (const name of ['Ada', 'Bors'])
      await storyLog(host)
        .getByText(new RegExp(`${name}.*rope`, 'i'))
        .waitFor();
    await questionBar(host).getByText('Waiting for Bo to finish in town.').waitFor();
    await bo.getByText('Your share 18 of 36 gp').waitFor();
    await screenshot(bo, 'friends-delve-shop');

    await press(host, 'Options');
    await host.getByRole('menuitem', { name: 'Try something else' }).click();
    await host.getByLabel('The plan').fill('Borrow a <b>ladder</b>?');
    await button(host, 'Ask the oracle').click();
    await questionBar(gary).getByText('Borrow a <b>ladder</b>?').waitFor();
    await screenshot(gary, 'friends-delve-ruling');
    await press(gary, /^Yes/);
    await storyLog(bo).getByText('— Yes.').waitFor({ state: 'attached' });

    await press(bo, 'Ready');
    await press(host, 'Set out');
    await press(host, /^Take/);
    await button(host, 'Pass it on').click();
    await button(bo, 'For Bors').waitFor();
    await screenshot(bo, 'friends-delve-find');
    await expectNoSidewaysScroll(bo);
    await button(bo, 'For Bors').click();
    await storyLog(host).getByText('passes from Ada to Bors').waitFor();

    await press(host, 'Explore');
    await press(gary, 'Hostile');
    await press(host, /^(Fight|Attack)/);
    await questionBar(host).getByText('Waiting for orders from Bo.').waitFor();
    await questionBar(bo).getByText('What does Bors do?').waitFor();
    await screenshot(bo, 'friends-delve-orders');
    await press(bo, 'Options');
    await bo.getByRole('menuitem', { name: /^Parry/ }).click();
    await questionBar(host).getByText('Waiting for orders').waitFor({ state: 'detached' });
    await host.keyboard.press('Enter');
    await questionBar(gary).getByText('Give your orders.').waitFor();
  });

  it('has each player build a figure in the lobby, unseen by the other', async () => {
    const host = await site.open('/games/melee/new');
    await host.getByLabel('Played by').last().selectOption('Friends, by link');
    await host.getByLabel('Players bring their own figures').check();
    await button(host, 'Open the lobby').click();
    const { page: guest } = await joinBy(site, host, 'Link for Player 2', 'Bo', { viewport: PHONE });
    for (const [page, name] of [
      [guest, 'Zed'],
      [host, 'Ada'],
    ] as const) {
      await button(page, 'Build a figure').click();
      await page.getByLabel('Name', { exact: true }).fill(name);
      await button(page, 'Save').click();
      await page.getByRole('button', { name: 'Ready, on these terms', disabled: false }).click();
    }
    await screenshot(guest, 'friends-lobby');
    await expectNoSidewaysScroll(guest);
    expect(await host.content()).not.toContain('Zed');
    await host.getByRole('button', { name: 'Start the game', disabled: false }).click();
    await host.getByRole('region', { name: 'Forces' }).getByText('Zed').waitFor();
    await guest.waitForURL(/tables/);
  });
});
