import { expect, it } from 'vitest';
import { fromDocument, toDocument } from '../src/dungeon/index.ts';
import { readMap } from '../src/formats/maps/index.ts';
import { writeUniversalVtt } from '../src/formats/maps/vtt-writing.ts';
import { parse } from 'yaml';
import {
  button,
  chooseFile,
  describeInBrowser,
  downloadedBy,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  screenshot,
  settled,
} from './kit/index.ts';

const ONE_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mM8s6b0PwAGhgLuPbHGZgAAAABJRU5ErkJggg==';
const CELLAR = ['############', '#....#....##', '#....+....##', '#....#....##', '############', '############'];

const saved = (page, label) => downloadedBy(button(page, label));

/** Drags across a map of this size, from one square to another. */
async function drag(page, from, to = from, [width, height] = [12, 6]) {
  const box = await page.locator('.editor-surface').boundingBox();
  const move = ([x, y]) =>
    page.mouse.move(box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height);
  await move(from);
  await page.mouse.down();
  await move(to);
  await page.mouse.up();
}

const tab = (page, name) => page.getByRole('tab', { name }).click();
const downloaded = async (page) => parse(String(await saved(page, 'Download')));

describeInBrowser('the editor', (site) => {
  it('imports a map, edits it, exports it and plays it', async () => {
    const page = await site.open('/');
    const picture = { image: ONE_PIXEL, pixelsPerSquare: 70 };
    await chooseFile(page, 'Cellar.dd2vtt', writeUniversalVtt(fromDocument({ rows: CELLAR }), picture));
    await page.getByRole('dialog').getByText('with 2 rooms and 1 door').waitFor();
    await button(page, 'Play in Cavern Crawl').waitFor();
    await button(page, 'Open in the editor').click();

    await button(page, 'Floor').click();
    await drag(page, [1, 4], [4, 4]);
    await button(page, 'Water').click();
    await drag(page, [2, 1], [3, 1]);
    await button(page, 'Undo').click();
    await button(page, 'Start').click();
    await drag(page, [1, 2]);
    await button(page, 'Door').click();
    await page.getByLabel('Kind of door').selectOption('Stuck');
    await drag(page, [5, 2]);
    await button(page, 'Monster').click();
    await page.getByLabel('Its name').fill('Snag');
    await page.getByLabel('A new kind of monster').check();
    await drag(page, [8, 2]);
    await tab(page, 'Victory');
    await page.getByLabel('Slay').selectOption('Snag');
    await page.getByLabel('Read at the start').fill('Something is eating the cheese.');
    await page.getByLabel('Title').fill('<b>Cellar</b>');

    await page.reload();
    const { place, goal } = await downloaded(page);
    expect(place.map.rows).toEqual(CELLAR.with(2, '#....K....##').with(4, '#....#######'));
    expect(place.map.picture.length).toBeGreaterThan(1);
    expect(place.key[0].monsters).toEqual([{ monster: 'goblin-warrior', name: 'Snag', custom: true, at: [8, 2] }]);
    expect(goal).toEqual({ slay: 'Snag' });
    expect(String(await saved(page, 'SVG'))).toContain('<title>&lt;b&gt;Cellar&lt;/b&gt;</title>');
    const { map } = readMap(await saved(page, 'Universal VTT'), 'cellar.dd2vtt');
    expect(toDocument(map).rows).toEqual(place.map.rows);
    expect(map.picture).toHaveLength(1);
    await expectAccessible(page);
    await screenshot(page, 'editor-dungeon');

    await button(page, 'Test-play').click();
    await page.getByRole('complementary', { name: 'Read aloud' }).getByText('eating the cheese').waitFor();
    await page.locator('.dungeon-board image').first().waitFor({ state: 'attached' });
  });

  it('keys a Delving Deeper level from nothing, weighs it, and keeps it when another is opened', async () => {
    const page = await site.open('/games/delving/editor', { simulates: true });
    const stroke = (from, to?) => drag(page, from, to, [32, 22]);
    await button(page, 'Room').click();
    await stroke([8, 8], [12, 12]);
    await button(page, 'Door').click();
    await stroke([7, 10]);
    await button(page, 'Monster').click();
    await page.getByLabel('Its name').fill('Cave lurker');
    await page.getByLabel('Damage').fill('1d+2');
    await stroke([7, 10]);
    await page.getByText('That belongs in a room.').waitFor();
    await stroke([10, 10]);
    await button(page, 'Treasure').click();
    await stroke([12, 12]);
    await button(page, 'Select').click();
    await stroke([12, 12]);
    await page.getByLabel('Room name').pressSequentially('A den');
    await button(page, 'Move').click();
    await stroke([12, 8]);
    await tab(page, 'Victory');
    await page.getByLabel('Homecomings allowed').fill('1');
    await page.getByLabel('Bring home gold').fill('100');
    await tab(page, 'Odds');
    await page.getByRole('region', { name: 'Fairness' }).waitFor();
    await tab(page, 'Map');

    await page.getByLabel('Open a scenario').selectOption('delving-the-barrow');
    await button(page, 'Start a blank map').waitFor();
    await page.reload();
    await page.getByLabel('Open a scenario').selectOption('My own dungeon');
    await button(page, 'Treasure').waitFor();
    const { place, goal } = await downloaded(page);
    expect(place.maps[0].rooms[1].name).toBe('A den');
    expect(place.key).toEqual([
      { room: '2', monsters: [{ monster: 'goblin', count: 4, name: 'Cave lurker', damage: '1d+2' }] },
      { treasure: { gold: 100, at: [12, 8] } },
    ]);
    expect(goal).toEqual({ gold: 100, within: 1 });
  });

  it('edits an arena by keyboard on a phone, and plays it', async () => {
    const page = await site.open('/games/melee/editor', { viewport: PHONE });
    await button(page, 'Wall').waitFor();
    await page.getByLabel('Open a scenario').selectOption('melee-flavius-and-wulf');
    await expect.poll(() => page.getByLabel('Title').inputValue(), { timeout: 30_000 }).toBe('Flavius and Wulf');
    await button(page, 'Wall').click();
    const board = page.getByRole('application');
    for (let step = 0; step < 2; step++) await board.press('ArrowDown');
    await board.getByText('floor').waitFor();
    await board.press('Enter');
    await board.getByText('wall').waitFor();
    await button(page, 'Monster').click();
    await button(page, 'Change the figure').click();
    await page.getByLabel('Name', { exact: true }).fill('Beetle');
    await page.getByText('Make it a new kind of monster').click();
    await page.getByLabel('Damage').fill('1+2');
    await button(page, 'Save').click();
    await board.press('ArrowLeft');
    await board.press('Enter');
    await tab(page, 'Victory');
    await button(page, 'Add a result').click();
    await page.getByLabel('If these have fallen').selectOption('Beetle');
    const { map, sides, victory } = await downloaded(page);
    expect(map.hexes).toHaveLength(98);
    expect(sides[1].figures[1]).toMatchObject({ monster: 'wolf', name: 'Beetle', damage: '1+2' });
    expect(victory).toEqual([{ winner: 'Rome', fallen: ['Beetle'] }]);
    await expectNoSidewaysScroll(page);
    await screenshot(page, 'editor-arena');
    await button(page, 'Test-play').click();
    expect(await settled(page)).not.toBe('');
  });

  it('takes a roster in and out as CSV, and prints its sheets', async () => {
    const page = await site.open('/games/melee/roster');
    await chooseFile(page, 'ours.csv', 'Name;ST;DX;Armour\r\n=<i>Ada;12;12;Chain mail\r\nWulf;14;10;\r\n');
    await page.getByRole('article', { name: 'Wulf' }).waitFor();
    expect(String(await saved(page, 'Export CSV'))).toContain("'=<i>Ada");
    await page.getByRole('link', { name: 'Print sheets' }).click();
    await page.locator('.print-sheet').getByText('=<i>Ada').waitFor();
    await page.emulateMedia({ media: 'print' });
    await screenshot(page, 'sheets');
  });
});
