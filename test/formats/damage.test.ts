import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recordBotGame } from '../../src/core/record/bot-game.ts';
import { BadInput } from '../../src/formats/faults.ts';
import { readMap, writeDungeonFile } from '../../src/formats/maps/index.ts';
import { writeRosterCsv } from '../../src/formats/roster-csv.ts';
import { readRoster } from '../../src/formats/roster.ts';
import { readSave, writeSave } from '../../src/formats/save.ts';
import { checkScenario, readScenario } from '../../src/formats/scenario.ts';
import { gameNamed, games } from '../../src/games/index.ts';
import { builtInScenarios } from '../../src/server/built-in-scenarios.ts';
import { SMALL_DUELS } from '../kit/duels.ts';
import { DONJON, TSV, VTT, WATABOU } from './map-samples.ts';

const json = JSON.stringify;
const { hold } = gameNamed('deathmaze').bots;
const record = recordBotGame(gameNamed('deathmaze'), checkScenario(SMALL_DUELS.deathmaze), [hold, hold], 'seed');
const lastScenarioOf = ({ id }) => builtInScenarios().findLast(({ scenario }) => scenario.game === id) ?? [];

const READERS = [
  ['Watabou', readMap, json(WATABOU)],
  ['donjon', readMap, json(DONJON)],
  ['donjon TSV', readMap, TSV],
  ['Universal VTT', readMap, json(VTT)],
  ['a dungeon file', readMap, writeDungeonFile(readMap(Buffer.from(json(VTT)), 'map'), false)],
  [
    'a CSV roster',
    readRoster,
    writeRosterCsv('melee', [{ name: 'Wulf', st: 14, dx: 10, ready: ['mace', 'small-shield'] }]),
  ],
  ['a save', readSave, Buffer.from(writeSave(record, { players: ['hold', 'hold'] })).toString()],
  ...games.flatMap(lastScenarioOf).map(({ id, document }) => [id, readScenario, json(document)]),
];

const JUNK = [
  '',
  '-1',
  '0',
  '1e9',
  '0.5',
  'null',
  '[]',
  '{}',
  '"x"',
  'true',
  '"__proto__"',
  '"',
  ',',
  '\t',
  '\n',
  '\0',
  '[[',
  '*a',
];

/** Swaps a few of a text's words, numbers and marks for junk, and may cut it short. */
function damaged(text: string) {
  const tokens = text.match(/"[^"]*"|[\w.-]+|[^]/g);
  const edits = fc.array(fc.tuple(fc.nat(tokens.length - 1), fc.constantFrom(...JUNK)), { minLength: 1, maxLength: 2 });
  return fc.tuple(edits, fc.option(fc.nat(tokens.length), { freq: 2, nil: undefined })).map(([swaps, end]) =>
    swaps
      .reduce((all, [place, junk]) => all.with(place, junk), tokens)
      .slice(0, end % 4 === 0 ? end : undefined)
      .join(''),
  );
}

it.each(READERS)('%s, damaged, is read or refused with a reason', (_, read, text) => {
  const faultsOf = (given) => {
    try {
      return read(Buffer.from(given), 'file') && [];
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      expect(error.faults.length).toBeGreaterThan(0);
      return error.faults;
    }
  };
  expect(faultsOf(text)).toEqual([]);
  const isClear = (given) =>
    faultsOf(given).every(({ message }) => /\w+ \w+/.test(message) && !message.includes('[object'));
  fc.assert(fc.property(fc.noBias(damaged(text)), isClear), {
    seed: 7,
    numRuns: Number(process.env.DAMAGE_RUNS ?? 200),
  });
});
