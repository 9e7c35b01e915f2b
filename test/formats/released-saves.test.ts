import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { narration } from '../../src/cli/narration.ts';
import { advance, automaticInput, awaiting, botInput } from '../../src/core/record/advance.ts';
import { upgraded } from '../../src/core/record/history.ts';
import { SAVE_FORMAT } from '../../src/formats/save-shape.ts';
import { readSave } from '../../src/formats/save.ts';
import { checkScenario } from '../../src/formats/scenario.ts';
import { gameNamed } from '../../src/games/index.ts';

const formats = Array.from({ length: SAVE_FORMAT }, (_, index) => index + 1);

it.each(formats)('opens a save of format %i, tells its story and plays it to the end', (format) => {
  const file = `test/fixtures/save-format-${format}.json`;
  const { record, document, players } = readSave(readFileSync(file), file);
  expect(players).toEqual(['human', 'tactician']);
  expect(checkScenario(document).sideNames).toEqual(record.scenario.sideNames);
  expect(narration(record).json).toMatchObject({
    winner: null,
    turns: 4,
    log: expect.arrayContaining([expect.stringContaining('Flavius'), expect.stringContaining('Wulf')]),
  });

  const game = gameNamed('melee');
  const { rules } = game;
  let position = upgraded(game, record.position, record.segments.at(-1)!) ?? record.position;
  for (let next = awaiting(rules, position); next.kind !== 'outcome'; next = awaiting(rules, position)) {
    const side = next.kind === 'continue' ? 0 : next.side;
    const input = automaticInput(rules, position) ?? botInput(rules, position, side, game.bots.tactician);
    position = advance(rules, position, input).position;
  }
  expect(awaiting(rules, position)).toMatchObject({ winner: expect.any(Number) });
});
