import { expect, it } from 'vitest';
import { armorClassOf, countOf, heroesOf, livingOf, loadOf } from '../../../../src/games/delving/index.ts';
import { comeHome } from '../../../../src/games/delving/town/lodging.ts';
import { ADA, inTown } from './kit.ts';

it('rolls and equips six heroes at one click, fighters first', () => {
  const game = inTown([], 0);
  expect(game.refusal({ type: 'set-out', depth: 1 })).toMatch('needs a hero');
  game.act({ type: 'roll-party' });
  const heroes = heroesOf(game.state);
  expect(heroes.map(({ careers }) => careers[0].class)).toEqual([
    'fighter',
    'fighter',
    'fighter',
    'cleric',
    'thief',
    'magic-user',
  ]);
  expect(armorClassOf(heroes[0])).toBeLessThan(9);
  expect(countOf(heroes, 'torch')).toBeGreaterThan(0);
});

it('shows the abilities before asking for a class', () => {
  const game = inTown([], 0);
  game.act({ type: 'roll-hero' }, [...Array(18).fill(4), 5, 5, 5]);
  expect(game.view().question).toMatchObject({ kind: 'new-hero', abilities: { strength: 12 }, gold: 150 });
  const choice = {
    type: 'create-hero',
    name: 'Bo',
    race: 'dwarf',
    class: 'fighter',
    alignment: 'lawful',
    outfit: false,
  };
  expect(game.refusal({ ...choice, class: 'cleric' })).toMatch('No dwarf');
  game.act(choice, [3]);
  expect([game.named('Bo').maxHp, game.state.party.gold]).toEqual([5, 150]);
});

it('refuses an illegal purchase with its reason, and takes a legal one from the purse', () => {
  const game = inTown([{ name: 'Ada', class: 'cleric' }], 120);
  const buy = (gear, lots = 1) => ({ type: 'buy', figure: game.named('Ada').id, gear, lots });
  expect(game.refusal(buy('sword'))).toMatch('may not use the sword');
  expect(game.refusal(buy('plate', 2))).toBe('That costs 200 gp, and the purse holds 120.');
  expect(game.refusal(buy('pole', 30))).toMatch(`can carry only ${225 - loadOf(game.named('Ada'))} lb more`);
  game.act(buy('plate'));
  expect([game.state.party.gold, armorClassOf(game.named('Ada'))]).toEqual([20, 3]);
  game.act({ type: 'sell', figure: game.named('Ada').id, item: game.named('Ada').items.at(-1).id });
  expect(game.state.party.gold).toBe(70);
});

it('restocks until nothing more is needed', () => {
  const game = inTown([{ name: 'Ada', class: 'fighter' }]);
  game.act({ type: 'restock' });
  expect([countOf([game.named('Ada')], 'torch'), armorClassOf(game.named('Ada'))]).toEqual([18, 2]);
  expect(game.refusal({ type: 'restock' })).toMatch('needs nothing');
});

it('heals a hit point in two days, at a gold piece a month for each 100 experience', () => {
  const game = inTown([{ ...ADA, level: 3, hp: 18, xp: 6000 }]);
  game.named('Ada').hp = 3;
  game.act({ type: 'lodge' });
  expect([game.named('Ada').hp, game.events('lodged')[0].days, game.state.party.gold]).toEqual([18, 30, 440]);
});

it('keeps a mercenary’s loyalty secret, and loses him when he goes unpaid', () => {
  const game = inTown([ADA], 10);
  expect(game.refusal({ type: 'hire', help: 'orc-footman' })).toMatch('only the chaotic');
  game.act({ type: 'hire', help: 'armored-footman' }, [4, 4, 4]);
  const [, guard] = livingOf(game.state);
  expect([guard.service.loyalty, armorClassOf(guard)]).toEqual([12, 4]);
  expect(game.view().creatures[guard.id].service.loyalty).toBeUndefined();
  game.act({ type: 'lodge', days: 30 });
  expect(livingOf(game.state)).toHaveLength(1);
});

it('lets a richer offer follow only an uncertain answer', () => {
  const game = inTown();
  game.act({ type: 'seek-retainer', figure: game.named('Ada').id });
  expect(game.refusal({ type: 'make-offer', gold: 99 })).toMatch('less than 100');
  game.act({ type: 'make-offer', gold: 100 }, [3, 3]);
  expect(game.refusal({ type: 'make-offer', gold: 100 })).toMatch('richer');
  game.act({ type: 'make-offer', gold: 200 }, [4, 4]);
  expect([livingOf(game.state).map(({ role }) => role), game.state.party.gold]).toEqual([['hero', 'retainer'], 290]);
});

it('passes a dead hero’s share to the heir, less a tenth', () => {
  const game = inTown([ADA, { ...ADA, name: 'Bo', heir: 'Cy' }], 1000);
  Object.assign(game.named('Bo'), { status: 'dead', hp: 0 });
  game.act({ type: 'roll-party' });
  expect(game.events('inherited')).toMatchObject([{ who: { name: 'Cy' }, of: 'Bo', gold: 450 }]);
});

it('never raises one who has failed the shock', () => {
  const game = inTown([ADA, { ...ADA, name: 'Bo' }], 5000);
  Object.assign(game.named('Bo'), { status: 'dead', hp: 0 });
  const raise = { type: 'temple', member: game.named('Bo').id, service: 'raise-dead' };
  game.act(raise, [70]);
  expect(game.named('Bo').status).toBe('alive');
  game.named('Bo').status = 'dead';
  game.act(raise, [71]);
  expect(game.refusal(raise)).toMatch('would do nothing');
});

it('turns treasure brought home into gold and experience', () => {
  const game = inTown([ADA, { ...ADA, name: 'Bo', strength: 16 }], 0);
  Object.assign(game.state.party, {
    unbankedXp: 400,
    haul: { copper: 0, silver: 1000, gold: 400, gems: [100], jewelry: [] },
  });
  comeHome(game, game.state.place);
  expect([game.named('Ada').careers[0].xp, game.named('Bo').careers[0].xp, game.state.record.goldRecovered]).toEqual([
    500, 550, 600,
  ]);
});

it('keeps rumours, notes and the oracle’s answers in the journal', () => {
  const game = inTown();
  game.act({ type: 'ask-rumours', from: 'taproom' }, [2]);
  expect([game.view().place.rumours.length, game.state.party.gold]).toEqual([3, 480]);
  game.act({ type: 'write', text: 'Buy rope.' });
  game.act({ type: 'try', plan: 'Will the smith lend us a mule?', likelihood: 'unlikely' });
  expect(game.next()).toMatchObject({ side: 1, forReferee: true });
  game.act({ type: 'rule' }, [5]);
  expect(
    game
      .events('journal')
      .slice(-2)
      .map(({ text }) => text),
  ).toEqual(['Buy rope.', 'Will the smith lend us a mule? — Yes.']);
});
