import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { recordBotGame } from '../../src/core/record/bot-game.ts';
import { auditSave, readSave, writeSave } from '../../src/formats/save.ts';
import { readScenario } from '../../src/formats/scenario.ts';
import { gameNamed } from '../../src/games/index.ts';
import { bytesOf, DUEL, faultsOf } from './kit.ts';

const melee = gameNamed('melee');
const { scenario, document } = readScenario(bytesOf(DUEL), 'duel.yaml');
const players = ['tactician', 'tactician'];
const bots = players.map((name) => botNamed(name, melee));
const record = recordBotGame(melee, scenario, bots, 'saved');
const bytes = writeSave(record, { document, players });
const text = new TextDecoder().decode(bytes);

/** The save after an edit to its data, and the text of the line that each fault points to. */
function edited(
  edit: (copy: ReturnType<typeof JSON.parse>) => void,
  read: typeof auditSave | typeof readSave = readSave,
) {
  const copy = JSON.parse(text);
  edit(copy);
  const file = writeSave(copy, copy);
  const lines = new TextDecoder().decode(file).split('\n');
  return faultsOf(() => read(file, 'f')).map((fault) => ({ fault, line: lines[parseInt(fault) - 1] }));
}

const faultAt = (line: RegExp, fault: RegExp) => [
  { line: expect.stringMatching(line), fault: expect.stringMatching(fault) },
];

it('opens as it was written, with a line for each step', () => {
  expect(readSave(bytes, 'f')).toEqual(JSON.parse(JSON.stringify({ record, document, players })));
  expect(text.match(/^ +\{"move":/gm)).toHaveLength(record.segments[0].steps.length);
  expect(auditSave(bytes, 'f').playedAgain).toBe(true);
});

it('is compressed when it would pass the limit, and still opens', () => {
  const huge = { ...record, seed: 'x'.repeat(65 * 2 ** 20) };
  const file = writeSave(huge, { players });
  expect(file.length).toBeLessThan(2 ** 20);
  expect(readSave(file, 'f').record.seed).toHaveLength(huge.seed.length);
});

it('opens a game played under other rules, and does not play it again', () => {
  const older = { ...record, segments: [{ ...record.segments[0], revision: melee.rules.revision + 1 }] };
  expect(auditSave(writeSave(older, { players }), 'f').playedAgain).toBe(false);
});

describe('a faulty save', () => {
  it.each([
    [bytesOf(DUEL), /^1: This is not a saved game/],
    [bytesOf(text.split('\n').slice(0, 20).join('\n')), /^20: The file is cut short/],
    [bytesOf(text.replace('"tenfootSave": 1', '"tenfootSave": 2')), /^2: .* newer Tenfoot/],
    [gzipSync(bytes).subarray(0, 500), /damaged or cut short/],
    [new Uint8Array(64 * 2 ** 20 + 1), /at most 64 MB/],
  ])('is refused with its cause (%#)', (file, fault) => {
    expect(faultsOf(() => readSave(file, 'f'))).toEqual([expect.stringMatching(fault)]);
  });

  it('names the key of a wrong shape', () => {
    const faults = edited((save) => (save.position.clock.turns = 'many'));
    expect(faults).toEqual(faultAt(/"many"/, /"turns" must be a number, not "many"/));
  });

  it('needs a player for each side', () => {
    expect(edited((save) => save.players.pop())).toEqual(faultAt(/"players"/, /each of the 2 sides/));
  });

  it('points to a step whose patch does not fit', () => {
    const faults = edited((save) => save.segments[0].steps[3].patch.push({ op: 'add', path: '/no/such', value: 1 }));
    expect(faults).toEqual(faultAt(/\/no\/such/, /does not follow/));
  });

  it('points to where the position departs from the history', () => {
    const faults = edited((save) => (save.position.state.extra = 1));
    expect(faults).toEqual(faultAt(/"extra"/, /not the one that the history leads to/));
  });

  it('needs a state that the game can show', () => {
    const faults = edited((save) => {
      save.position.state = {};
      Object.assign(save.segments[0], { snapshot: {}, steps: [] });
    });
    expect(faults).toEqual(faultAt(/"snapshot"/, /not a position that Melee can show/));
  });

  it('opens with its dice changed, but fails when played again', () => {
    const loadDice = (save: ReturnType<typeof JSON.parse>) => {
      for (const step of save.segments[0].steps) step.faces.fill(1);
    };
    expect(edited(loadDice)).toEqual([]);
    expect(edited(loadDice, auditSave)).toEqual(faultAt(/"segments"/, /do not lead to the saved position/));
  });
});
