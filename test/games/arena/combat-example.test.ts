import { expect, it } from 'vitest';
import { along, EAST, Fight, roll, WEST } from './kit.ts';

it("replays the book's combat example, hit for hit", () => {
  const rows = [-1, 0, 1].flatMap((r) => Array.from({ length: 16 }, (_, q) => [q, r]));
  const flavius = { name: 'Flavius', st: 12, dx: 12, armor: 'chainmail', ready: ['shortsword', 'large-shield'] };
  const wulf = { name: 'Wulf', st: 14, dx: 10, ready: ['longbow'], slung: ['two-handed-sword'] };
  const fight = new Fight({
    map: { hexes: rows },
    sides: [
      { name: 'Rome', figures: [{ ...flavius, at: [0, 0], facing: EAST }] },
      { name: 'Germania', figures: [{ ...wulf, at: [15, 0], facing: WEST }] },
    ],
  });
  fight.dice.scriptsRollOffs = true;
  const beginTurn = (winner) => {
    fight.dice.add(...(winner === 'Flavius' ? [6, 1] : [1, 6]));
    fight.asked('initiative', winner).answer({ type: 'initiative', moveFirst: winner === 'Flavius' });
  };
  const endTurn = (flaviusSt, wulfSt) => {
    expect([fight.figure('Flavius').st, fight.figure('Wulf').st]).toEqual([flaviusSt, wulfSt]);
    fight.endTurn();
  };
  const lastCheck = () => fight.attacks.at(-1).check;

  beginTurn('Flavius');
  fight.move('Flavius', along(1, 2, 3, 4, 5, 6)).move('Wulf', along(14), { facing: WEST });
  fight.act('Wulf', 'shoot', { target: 'Flavius', dice: [...roll(9), 5] });
  endTurn(10, 14);

  beginTurn('Wulf');
  fight.move('Flavius', along(7, 8, 9)).move('Wulf', along(15), { facing: WEST });
  fight.act('Wulf', 'shoot', { target: 'Flavius', guard: true, dice: roll(16, 4) });
  endTurn(10, 14);

  beginTurn('Wulf');
  fight.move('Flavius', along(10, 11, 12, 13, 14)).move('Wulf', [[15, -1]], { facing: WEST - 1 });
  expect(fight.choices('Flavius')).toEqual([]);
  fight.act('Wulf', 'shoot', { target: 'Flavius', dice: [...roll(8), 2] });
  expect(fight.attacks.at(-1).wound).toMatchObject({ stopped: 5, hits: 0 });
  endTurn(10, 14);

  beginTurn('Wulf');
  fight.move('Wulf', along(15), { facing: WEST });
  expect(fight.choices('Wulf')).not.toContain('shoot');
  fight.act('Wulf', 'ready', { gear: ['two-handed-sword'] }).attack('Flavius', 'Wulf', roll(16));
  expect(fight.dropped).toEqual(['longbow 15,0']);
  expect(lastCheck().needed).toBe(8);
  endTurn(10, 14);

  beginTurn('Wulf');
  fight.attack('Wulf', 'Flavius', roll(13)).attack('Flavius', 'Wulf', [...roll(8), 3, 4]);
  endTurn(10, 8);

  beginTurn('Wulf');
  fight.dice.add(5, 2);
  fight.attack('Flavius', 'Wulf', roll(12)).attack('Wulf', 'Flavius', [...roll(4), ...roll(6)]);
  expect(fight.log).toContain('Flavius wins the roll to act first.  [5] Flavius; [2] Wulf');
  expect(lastCheck().needed).toBe(8);
  endTurn(5, 8);

  beginTurn('Wulf');
  expect(fight.odds('Flavius', 'Wulf').needed).toBe(6);
  fight.attack('Wulf', 'Flavius', roll(14, 4), { guard: true });
  expect(lastCheck().needed).toBe(10);
  endTurn(5, 8);

  beginTurn('Wulf');
  fight.attack('Wulf', 'Flavius', roll(13)).attack('Flavius', 'Wulf', [...roll(6), 4, 4]);
  expect(lastCheck().needed).toBe(8);
  fight.forceRetreat('Flavius', 'Wulf', [15, 1], true);
  endTurn(5, 1);

  beginTurn('Wulf');
  fight.move('Flavius', [], { facing: EAST + 1 }).move('Wulf', [], { facing: WEST + 1 });
  expect(fight.odds('Wulf', 'Flavius').needed).toBe(5);
  fight.attack('Flavius', 'Wulf', [...roll(7), 1, 1]);
  expect(fight.match.next()).toMatchObject({ kind: 'outcome', winner: 0 });
  expect(fight.state.record.turn).toBe(9);
});
