import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import type { RosterEntry, TableSummary } from '../src/protocol/api.ts';
import {
  button,
  chooseFile,
  describeInBrowser,
  DESKTOP,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshot,
} from './kit/index.ts';

const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });
const sees = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();
const fighter = { st: 12, dx: 12, ready: ['broadsword', 'small-shield'] };

/** Checks the page at both widths, and leaves pictures of it. */
async function inspect(page: Page, name: string) {
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await expectNoSidewaysScroll(page);
    await screenshot(page, name);
  }
  await expectAccessible(page);
}

/** Has the tactician answer for the person until the game is over. Playing by hand is the table's own test. */
async function delegateToTheEnd(page: Page) {
  const socket = new WebSocket(`${page.url().replace('http', 'ws').replace('/tables/', '/api/tables/')}/socket`);
  for await (const [text] of on(socket, 'message')) {
    const { standing } = JSON.parse(text);
    if (standing?.status.kind === 'over') break;
    if (standing?.status.kind === 'asked') socket.send(JSON.stringify({ type: 'delegate', ticket: standing.ticket }));
  }
  socket.close();
}

describeInBrowser('the pages', (site) => {
  const enrol = (figure: object) => site.api<RosterEntry>('POST', '/roster', { game: 'melee', figure });
  const rosterEntry = async (name: string) =>
    (await site.api<RosterEntry[]>('GET', '/roster?game=melee')).find(({ figure }) => figure.name === name)!;

  it('starts a game in one click, lists it, and deletes it only when confirmed', async () => {
    const page = await site.open('/');
    await sees(page, 'Your games will wait for you here.');
    await inspect(page, 'home-empty');
    await button(page.getByRole('article', { name: 'Melee' }), 'Quick start').click();
    await page.waitForURL(/\/tables\//);
    await page.goBack();
    await sees(page.getByRole('region', { name: 'In progress' }), 'Melee · Against the computer');
    await button(page, /^Delete /).click();
    await button(page, 'Cancel').click();
    expect(await site.api('GET', '/tables')).toHaveLength(1);
    await button(page, /^Delete /).click();
    await button(page, 'Delete').click();
    await sees(page, 'Your games will wait for you here.');
  });

  it('builds a figure, and explains an illegal one', async () => {
    const page = await site.open('/games/melee/roster');
    await sees(page, 'The benches are empty');
    await button(page, 'Build a figure').click();
    await page.getByLabel('Name').fill('Ragnar the Bold');
    await button(page, 'Lower ST').click();
    await sees(page, '1 point left');
    await sees(page, 'The broadsword needs ST 12; this figure has 11.');
    await button(page, 'Raise DX').dblclick();
    await sees(page, 'ST and DX add up to 25, but this figure has only 24 points.');
    expect(await button(page, 'Save').isDisabled()).toBe(true);
    await inspect(page, 'builder');

    await page.getByRole('spinbutton', { name: 'DX' }).press('ArrowDown');
    await page.getByLabel('Weapon in hand').selectOption('spear');
    await page.getByLabel('Other hand').selectOption('');
    await page.getByLabel('Armor').selectOption('leather');
    await page.getByLabel('Viking').check();
    await sees(page, '11 or less on 3 dice');
    await button(page, 'Save').click();
    await sees(page.getByRole('article', { name: 'Ragnar the Bold' }), 'ST 11 · DX 13 (11) · MA 8 · stops 2');
    expect((await rosterEntry('Ragnar the Bold')).figure).toMatchObject({ ready: ['spear'], icon: 'viking-head' });
  });

  it('sets up a fight of three sides, which survives a reload and a trip through a file', async () => {
    const entry = await enrol({ ...fighter, name: 'Brenna' });
    const page = await site.open('/games/melee/new');
    const side = (number: number) => page.getByRole('region', { name: `Side ${number}` });
    await button(page, 'Start the game').waitFor();
    await inspect(page, 'setup');
    await button(page, 'Your own fight').click();
    await sees(page, 'Blue needs a figure.');
    await page.getByLabel('Title').fill('Wolves at the gate');
    await button(side(1), 'From the roster').click();
    await button(page, 'Add Brenna').click();
    await button(page, 'Add a side').click();
    for (const [number, kind] of [
      [2, 'wolf'],
      [3, 'dwarf'],
    ] as const) {
      await button(side(number), 'Build a figure').click();
      await page.getByLabel('Kind').selectOption(kind);
      await button(page, 'Raise How many').click();
      await button(page, 'Save').click();
    }
    await side(3).getByLabel('Played by').selectOption('human');
    await page.getByLabel('Stakes').selectOption('arena');
    await page.getByLabel('Defend after a half move').check();
    await page.reload();
    await button(page, 'Mirror match').click();
    await button(page, 'Back to the fight you changed').click();
    await sees(page, 'Hot-seat');

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as a file').click()]);
    expect(download.suggestedFilename()).toBe('wolves-at-the-gate.yaml');
    const file = readFileSync(await download.path(), 'utf8');
    expect(file).toMatch(/stakes: arena[^]*defendAfterHalfMove: true[^]*monster: wolf, count: 2/);
    await button(page, 'Start the game').click();
    await page.waitForURL(/\/tables\//);
    const [table] = await site.api<TableSummary[]>('GET', '/tables');
    expect(table!.sides.map(({ player }) => player)).toEqual(['human', 'tactician', 'human']);
    expect(await rosterEntry('Brenna')).toMatchObject({ id: entry.id, atTable: table!.id });

    const elsewhere = await site.open('/');
    await chooseFile(elsewhere, 'wolves.yaml', file);
    await sees(elsewhere.getByRole('region', { name: 'Side 3' }), 'Dwarf');
  });

  it('takes a career bout to its end, and shows the record and the experience', async () => {
    await enrol({ ...fighter, name: 'Cassia', experience: 100 });
    const page = await site.open('/games/melee/roster');
    await link(page.getByRole('article', { name: 'Cassia' }), 'Next bout').click();
    await button(page, 'Advance').click();
    await button(page, 'Buy a point of DX').click();
    await sees(page, 'A point costs 100 experience; this figure has 0.');
    await button(page, 'Save').click();
    await sees(page, 'ST 12 · DX 13');
    await sees(page, 'To the death, for 100 XP.');
    await inspect(page, 'next-bout');

    await button(page, /^Fight /)
      .first()
      .click();
    await page.waitForURL(/\/tables\//);
    await delegateToTheEnd(page);
    await link(page.getByRole('dialog'), 'Roster').click();
    const { id, bouts, figure } = await rosterEntry('Cassia');
    expect(bouts).toHaveLength(1);
    expect(figure.experience).toBe(Math.max(0, bouts[0]!.experience));
    await sees(page, `1 fight: 1 ${bouts[0]!.result}`);
    await page.locator(`a[href$="${id}"]`).first().click();
    await sees(page.getByRole('region', { name: 'Fight record' }), `${Math.abs(bouts[0]!.experience)} XP`);
    await inspect(page, 'career');
  });

  it('lays a slain figure in the hall of the fallen', async () => {
    const { id, figure } = await enrol({ name: 'Nib', race: 'halfling', st: 4, dx: 12 });
    const sides = [
      { name: 'Nib', figures: [figure] },
      { name: 'Beasts', figures: [{ name: 'Bruin', monster: 'bear' }] },
    ];
    const page = await site.openTable({
      scenario: { format: 1, game: 'melee', title: 'A poor idea', start: 'engaged', sides },
      players: ['human', 'tactician'],
      roster: [{ side: 0, entry: 0, rosterId: id }],
      seed: 'hall',
    });
    await delegateToTheEnd(page);
    await page.goto('/games/melee/roster');
    const stone = page.getByRole('region', { name: 'Hall of the fallen' }).getByRole('link', { name: /Nib.*Bruin/ });
    await stone.waitFor();
    await inspect(page, 'roster');
    await stone.click();
    await sees(page, 'Fallen. 1 fight: 1 lost.');
    expect(await button(page, /^Fight /).count()).toBe(0);
  });

  it('gives the lines of a faulty file, and imports a sound save', async () => {
    site.allowError(/status of 4\d\d/);
    await site.api('POST', '/tables', { scenario: 'melee-mirror', players: ['human', 'tactician'] });
    const before = await site.api<TableSummary[]>('GET', '/tables');
    const page = await site.open('/');
    await link(page, 'Resume').first().waitFor();
    await inspect(page, 'home');
    const sides = '  - { name: A, figures: [{ monster: wolf }] }\n  - { name: B, figures: [{ monster: wulf }] }';
    await chooseFile(page, 'faulty.yaml', `format: 1\ngame: melee\nsides:\n${sides}\n`);
    await sees(page, 'faulty.yaml has 1 fault.');
    await sees(page, 'Line 5: Unknown monster "wulf". Did you mean "wolf"?');
    await inspect(page, 'faulty-file');
    await button(page, 'Close').click();
    expect(await site.api('GET', '/tables')).toEqual(before);

    const save = await page.request.get(`/api/tables/${before[0]!.id}/export`);
    await chooseFile(page, 'save.json', await save.body());
    await page.waitForURL(/\/tables\//);
    expect(await site.api('GET', '/tables')).toHaveLength(before.length + 1);
  });

  it('shows markup in a name as text, and retires its owner', async () => {
    const name = '<img src=x onerror=alert(1)><b>Bold</b>';
    const { id } = await enrol({ ...fighter, name });
    const page = await site.open(`/games/melee/roster/${id}`);
    await page.getByRole('heading', { name }).waitFor();
    await button(page, 'Retire').click();
    await sees(page, `Retire ${name}?`);
    expect(await page.locator('img, b').count()).toBe(0);
    await button(page.getByRole('dialog'), 'Retire').click();
    await page.waitForURL('/games/melee/roster');
    expect(await rosterEntry(name)).toBeUndefined();
  });

  it('searches the reference', async () => {
    const page = await site.open('/games/melee/reference');
    await page.getByRole('searchbox').fill('spear');
    expect(await page.locator('dt').first().textContent()).toBe('Spear');
    await inspect(page, 'reference');
    await page.getByRole('searchbox').fill('blunderbuss');
    await sees(page, /Nothing\s+matches/);
  });

  it('says when there is no such page, and when the server cannot be reached', async () => {
    site.allowError(/ERR_FAILED|status of 404/);
    const page = await site.open('/games/chess/new');
    await sees(page, 'A dead end');
    await expectAccessible(page);
    await page.route('**/api/tables', (route) => route.abort(), { times: 1 });
    await link(page, 'Back to the games').click();
    await sees(page, 'cannot be reached');
    await button(page, 'Try again').click();
    await button(page, 'Quick start').first().waitFor();
  });
});
