import { expect, it } from 'vitest';
import {
  askForHint,
  button,
  describeInBrowser,
  expectAccessible,
  expectNoSidewaysScroll,
  GAME_OVER,
  PHONE,
  questionBar,
  screenshot,
  settled,
  told,
} from './kit/index.ts';

const players = ['human', 'tactician'];
const knight = { name: 'Aldric', class: 'knight', gear: ['sword', 'shield', 'brigandine', 'healing-potion'] };

/** A porch with a chest, a door, and a goblin who stands no chance. */
const cellar = (figures) => ({
  format: 1,
  game: 'cavern',
  title: 'The cellar',
  sides: [{ name: 'Heroes', figures }, { name: 'Games Master' }],
  goal: { slay: 'Snag' },
  place: {
    hook: 'Something is eating the cheese.',
    reward: 100,
    map: {
      rows: ['###########', '#....#....#', '#<...+....#', '#....#....#', '###########'],
      rooms: [
        { key: 'A', at: [2, 2] },
        { key: 'B', at: [7, 2] },
      ],
    },
    key: [
      { room: 'A', chest: { at: [4, 1], gold: 20 } },
      { room: 'B', stance: 'relaxed', monsters: [{ monster: 'goblin-warrior', name: 'Snag', at: [8, 2] }] },
    ],
  },
});

const spot = (page, name) => button(page.getByRole('region', { name: 'Board' }), name);

describeInBrowser('Cavern Crawl', (site) => {
  it('creates a party, explores, fights, finishes, shops and starts the next crawl', async () => {
    const page = await site.open('/games/cavern/new');
    await button(page, 'Edit Aldric').waitFor();
    const buffer = Buffer.from(JSON.stringify(cellar([knight])));
    await page.locator('input[type=file]').setInputFiles({ name: 'cellar.json', mimeType: 'application/json', buffer });
    await button(page, 'Edit Ivo').waitFor({ state: 'detached' });
    await button(page, 'Build a figure').first().click();
    await page.getByRole('dialog').getByLabel('Name').fill('Orla');
    await button(page, 'Mage').click();
    await page.getByLabel('Race').selectOption('Dwarf');
    await page.getByText('A dwarf cannot be a mage').waitFor();
    expect(await button(page, 'Save').getAttribute('aria-disabled')).toBe('true');
    await page.getByLabel('Race').selectOption('Elf');
    await button(page, 'Save').click();
    await button(page, 'Start the game').click();

    await page.getByRole('complementary', { name: 'Read aloud' }).getByText('eating the cheese').waitFor();
    await button(page, 'Put it away').click();
    await spot(page, 'Chest').dblclick();
    await told(page, 'finds 20 gs');
    expect(await settled(page)).toBe('Where now?');
    expect(await page.getByText('Snag', { exact: true }).count()).toBe(0);
    await spot(page, 'Door').click();
    await questionBar(page).getByText('Open it').click();
    await spot(page, 'Snag').click();
    expect(await page.locator('.sum-card').innerText()).toMatch(/Aldric: Charge Snag[^]*MEL\s+\+3\s+Charge\s+\+1[^]*%/);
    await screenshot(page, 'cavern-charge');
    await expectAccessible(page);
    while (!GAME_OVER.test(await settled(page))) await page.keyboard.press('Enter');

    await button(page, 'Carry on').click();
    await button(page, 'Buy Plate Armour for 285').click({ force: true });
    await page.getByRole('alert').getByText('Only one suit of armour').waitFor();
    await button(page, 'Buy Helmet for 50').click();
    await page.getByText('70 gs to spend').waitFor();
    await page.getByLabel('Pass Healing Potion').selectOption('To Orla');
    await page.getByLabel('Pass Healing Potion').waitFor({ state: 'detached' });
    await screenshot(page, 'cavern-town');
    await expectAccessible(page);
    await button(page, 'Set out').click();
    await page.locator('.dungeon-board').waitFor();
    await page.getByText('Crawl 2', { exact: true }).waitFor();
  });

  it('walks by touch and by arrow key, searches and casts on a phone', async () => {
    const scenario = cellar([{ name: 'Ivo', class: 'mage' }, knight]);
    const page = await site.openTable({ scenario, players, seed: 'phone' }, { viewport: PHONE });
    const standsAt = (square) =>
      spot(page, 'Ivo')
        .and(page.locator(`[data-square="${square}"]`))
        .waitFor();
    await settled(page);
    const box = await page.locator('.dungeon-squares').boundingBox();
    await page.touchscreen.tap(box.x + (box.width * 3.5) / 11, box.y + (box.height * 3.5) / 5);
    await standsAt('3,3');
    for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await standsAt('4,2');
    await button(page, 'Search').tap();
    await button(page, 'Search again').waitFor();
    await settled(page);
    await button(page, 'Cast').tap();
    await page.getByRole('menuitem', { name: 'Touch of Belenos' }).tap();
    await spot(page, 'Aldric').tap();
    expect(await page.locator('.sum-card').innerText()).toMatch(/Casting bonus\s+\+3\s+11 or more\s+30%/);
    await screenshot(page, 'cavern-cast');
    await expectNoSidewaysScroll(page);
    await spot(page, 'Aldric').tap();
    await told(page, 'Touch of Belenos');
  });

  it('takes on a stranger, and passes over a hero who has struck', async () => {
    const scenario = cellar([knight]);
    const joins = { monster: 'brigand', gear: ['sword'] };
    const snag = { monster: 'zombie', name: 'Snag', at: [7, 2], custom: true, stats: { vit: 14 } };
    scenario.place.key = [
      { person: { name: 'Hob', at: [3, 2], says: 'Lead on.', joins } },
      { stance: 'relaxed', monsters: [snag] },
    ];
    const page = await site.openTable({ scenario, players, seed: 'hob' });
    await questionBar(page).getByText('Talk to Hob').click();
    await told(page, 'Hob joins the party');
    await questionBar(page).getByText('Open the door').click();
    await questionBar(page).getByText('Charge Snag').click();
    await told(page, 'Aldric attacks Snag');
    expect(await settled(page)).toBe('Hob acts.');
  });

  it('sends the best hero to a lock, keeps the marching order, and gives a hint', async () => {
    const scenario = cellar([knight, { name: 'Tam', class: 'thief' }]);
    scenario.place.map.rows[2] = '#<...L+...#';
    scenario.place.map.rows[1] = scenario.place.map.rows[3] = '#....##...#';
    const page = await site.openTable({ scenario, players, seed: 'lock' });
    await spot(page, 'Door').dblclick();
    await spot(page, 'Locked door').click();
    expect(await page.locator('.sum-card').innerText()).toMatch(/Tam: Pick the lock[^]*Thief\s+\+1[^]*60%/);
    await page.keyboard.press('Enter');
    await told(page, /Tam.*lock/);
    await told(page, /Aldric.*lead/);
    await settled(page);
    await askForHint(page);
    await button(page, 'Back').waitFor();
  });
});
