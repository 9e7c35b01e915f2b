import { describe, expect, it } from 'vitest';
import type { Prompt } from '../../src/core/game.ts';
import { advance, automaticInput, awaiting, begin, botInput } from '../../src/core/record/advance.ts';
import { auditSave } from '../../src/formats/save.ts';
import { deathmaze } from '../../src/games/deathmaze/index.ts';
import { gameNamed } from '../../src/games/index.ts';
import type { NewSeat } from '../../src/protocol/company.ts';
import { builtInScenario } from '../../src/server/built-in-scenarios.ts';
import type { Client } from './client.ts';
import { acting, gather, refusal } from './friends-kit.ts';
import { TestServer } from './kit.ts';

const PARTY: NewSeat[] = [
  { role: 'player', side: 0, host: true },
  { role: 'player', side: 0 },
];
const CRAWL = { scenario: 'deathmaze-crawl', players: ['human', 'tactician'] };

/** Deathmaze, begun in another state. Being a copy, it thinks without a thread. */
function startingWith(arrange: (state: ReturnType<typeof deathmaze.rules.start>) => void = () => undefined) {
  const start: typeof deathmaze.rules.start = (setup, play) => {
    const state = deathmaze.rules.start(setup, play);
    arrange(state);
    return state;
  };
  return TestServer.hosted([{ ...deathmaze, rules: { ...deathmaze.rules, start } }]);
}

function heroOf(client: Client) {
  return client.company.seats.find(({ id }) => id === client.company.you)!.heroes[0].id;
}

function placing(client: Client, box: number) {
  return acting({ type: 'place', figure: heroOf(client), row: 0, box });
}

describe('a shared party', () => {
  it('lets each seat act for its own heroes at once, and leaves the rest to a leader who can be changed', async () => {
    const {
      host,
      friends: [bo],
    } = await gather(await startingWith(), PARTY, CRAWL);
    const { ticket } = bo.client.standing;
    expect(await bo.client.tell(placing(host.client, 0))).toEqual(refusal('for Host to decide'));
    expect(await host.client.tell(placing(bo.client, 0))).toEqual(refusal('for Bo to decide'));
    expect(await bo.client.tell(acting('leave'))).toEqual(refusal('Host leads'));

    await host.client.tell(placing(host.client, 2));
    expect(await bo.client.caughtUp()).toMatchObject([{ type: 'update', aside: true }]);
    expect(await bo.client.tell({ type: 'undo' })).toEqual(refusal('nothing of yours'));
    expect(await bo.client.tell({ ...placing(bo.client, 1), ticket })).toMatchObject({ type: 'update' });
    expect(await bo.client.tell({ ...placing(bo.client, 1), ticket })).toEqual(refusal('moved on'));

    const lead = { type: 'seats', command: { type: 'lead', seat: bo.client.company.you } };
    expect(await bo.client.tell(lead)).toEqual(refusal('Only the leader'));
    await host.client.tell(lead);
    expect(await bo.client.tell(acting('leave'))).toMatchObject({ standing: { status: { kind: 'over' } } });
    const [his, hers] = [await host.browser.get('/roster'), await bo.browser.get('/roster')];
    expect([his, hers].map((roster) => roster.length)).toEqual(
      host.client.company.seats.map(({ heroes }) => heroes.length),
    );
  });

  it('walks a stride at a time, and anyone can halt it', async () => {
    const server = await startingWith((state) => {
      const corridor = Array.from({ length: 30 }, (_, y) => ({
        at: [0, y + 1] as const,
        kind: 'corridor' as const,
        edges: ['open', 'wall', 'open', 'wall'] as const,
      }));
      Object.assign(state.crawl!, { chits: [...state.crawl!.chits, ...corridor], route: corridor.map(({ at }) => at) });
      Object.assign(state, {
        step: 'walk',
        charts: { ...state.charts, chances: { ...state.charts.chances, monstersElsewhere: 0 } },
      });
    });
    const {
      friends: [bo],
    } = await gather(server, PARTY, CRAWL);
    expect(bo.client.standing.canHalt).toBe(true);
    expect(await bo.client.tell({ type: 'halt' })).toMatchObject({
      standing: { status: { kind: 'asked' }, canHalt: false },
    });
    expect(bo.client.view.crawl.at[1]).toBeLessThan(30);
    expect(await bo.client.tell({ type: 'halt' })).toEqual(refusal('not walking'));
  });

  it('offers a find to each seat in turn, and remembers who has passed', async () => {
    const server = await startingWith((state) => {
      state.crawl!.find = { weapon: 'sword', bonus: 2 };
      state.step = 'claim';
    });
    const {
      id,
      host,
      friends: [bo],
    } = await gather(server, PARTY, CRAWL);
    const taking = acting({ type: 'take', figure: heroOf(bo.client), slot: 0 });
    expect(await bo.client.tell(taking)).toEqual(refusal('not your turn'));
    await host.client.tell(acting('pass'));
    await server.restart();
    const again = await bo.browser.connect(id);
    expect(again.standing).toMatchObject({ status: { kind: 'asked' }, findOnOffer: true });
    await again.tell(taking);
    expect(again.log.at(-1)).toMatchObject({ type: 'took', arm: { bonus: 2 } });
  });

  it('lets the computer play the heroes of a seat that is handed to it, and no others', async () => {
    const server = await startingWith((state) => state.party.forEach((hero) => (hero.experience = 50)));
    const {
      host,
      friends: [bo],
    } = await gather(server, PARTY, CRAWL);
    const advances = () => host.client.view.party.map((hero: { advances: number }) => hero.advances);
    await host.client.tell({ type: 'seats', command: { type: 'hand', seat: bo.client.company.you, to: 'tactician' } });
    for (const { id: figure } of host.client.company.seats[0].heroes) {
      expect(advances().at(-1)).toBe(0);
      await host.client.tell(acting({ type: 'train', figure }));
    }
    while (advances().includes(0)) await host.client.next();
    expect(host.client.view.crawl.chits).toHaveLength(1);
  });

  it('fights on only with its friends’ word', async () => {
    const fight = { scenario: 'deathmaze-orc-guardroom', players: ['human', 'tactician'] };
    const {
      host,
      friends: [bo],
    } = await gather(await startingWith(), PARTY, fight);
    expect(await host.client.tell(acting('fight-on'))).toEqual(refusal('Wait for Bo'));
    await bo.client.tell({ type: 'ready', round: host.client.standing.round.key });
    await host.client.tell(acting('fight'));
    expect(host.client.view.step).toBe('party-reorganization');
    expect(await host.client.tell(acting('fight-on'))).toEqual(refusal('skip your friends’'));
  });

  it('is overruled by its referee, once for each message', async () => {
    const {
      host,
      friends: [, referee],
    } = await gather(await startingWith(), [...PARTY, { role: 'referee' }], CRAWL);
    const adding = {
      type: 'edict',
      ticket: referee.client.standing.ticket,
      edict: { type: 'add', side: 1, figure: { monster: 'troll' } },
    };
    await referee.client.tell(adding);
    expect(await referee.client.tell(adding)).toEqual(refusal('moved on'));
    await host.client.caughtUp();
    expect(host.client.view.fight.monsters).toHaveLength(1);
    expect(host.client.log).toContainEqual(expect.objectContaining({ type: 'overruled' }));
  });
});

describe('a solo player', () => {
  it('marks the game as edited by opening the tools, and can rewind past its end; the save still checks out', async () => {
    const server = await TestServer.toy({ ...deathmaze });
    const { id, client } = await server.sitAtNew(CRAWL);
    expect(await client.ask({ type: 'sit', side: 'referee' })).toEqual(refusal('not yours'));
    await client.act('leave');
    expect(await server.get('/roster')).not.toEqual([]);
    await client.ask({ type: 'propose', motion: { kind: 'rewind', turn: 1 } });
    expect(await client.ask({ type: 'propose', motion: { kind: 'rewind', turn: 1 } })).toEqual(
      refusal('has not begun'),
    );
    for (const entry of await server.get('/roster')) expect(entry).toMatchObject({ atTable: id, bouts: [] });

    await client.ask({ type: 'open-tools' });
    await client.ask({ type: 'sit', side: 'referee' });
    await client.ask({
      type: 'edict',
      edict: { type: 'set', figure: client.view.party[0].id, key: 'bezants', value: 77 },
    });
    expect(await server.get('/tables')).toMatchObject([{ edited: true }]);
    const save = new Uint8Array(await (await fetch(`${server.url}/api/tables/${id}/export`)).arrayBuffer());
    expect(auditSave(save, 'save').playedAgain).toBe(true);
    expect(await server.ok('POST', '/tables/import', save)).toMatchObject({ edited: true });
    expect(await (await fetch(`${server.url}/api/tables/${id}/story`)).text()).toMatch(
      /wound back[^]*marked as edited[^]*77/,
    );
  });
});

it.each([
  ['cavern', 'cavern-first-crawl'],
  ['delving', 'delving-first-delve'],
])('halts a walk in %s, and asks the party again', (id, scenario) => {
  const { rules, bots } = gameNamed(id);
  let { position } = begin(rules, builtInScenario(scenario)!.scenario, 'halt');
  while (rules.party!.walker!(position.state) === undefined) {
    const { side } = awaiting(rules, position) as Prompt;
    position = advance(
      rules,
      position,
      automaticInput(rules, position) ?? botInput(rules, position, side, bots.tactician),
    ).position;
  }
  const halted = advance(rules, position, { kind: 'halt' });
  expect(awaiting(rules, halted.position)).toMatchObject({ kind: 'prompt', side: 0 });
  expect(halted.step!.faces).toEqual([]);
});
