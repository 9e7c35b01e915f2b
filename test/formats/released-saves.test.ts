import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { narration } from '../../src/cli/narration.ts';
import { advance, automaticInput, awaiting, botInput } from '../../src/core/record/advance.ts';
import { stateVersion, upgraded } from '../../src/core/record/history.ts';
import { SAVE_FORMAT } from '../../src/formats/save-shape.ts';
import { readSave } from '../../src/formats/save.ts';
import { checkScenario } from '../../src/formats/scenario.ts';
import { gameNamed, games } from '../../src/games/index.ts';

const FOLDER = 'test/fixtures/saves';
const files = readdirSync(FOLDER);

it('keeps a save of each game in its present versions', () => {
  const wanted = games.map((game) => `${game.id}-format-${SAVE_FORMAT}-state-${stateVersion(game)}.json.gz`);
  expect(files).toEqual(expect.arrayContaining(wanted));
});

it.each(files)('opens %s, tells its story and plays it to the end', (file) => {
  const { record, document, players } = readSave(readFileSync(`${FOLDER}/${file}`), file);
  expect(players).toEqual(['human', 'tactician']);
  expect(checkScenario(document).sideNames).toEqual(record.scenario.sideNames);
  const story = narration(record).json;
  expect(story).toMatchObject({ winner: null, turns: record.position.clock.turns });
  expect(story.log.length).toBeGreaterThan(5);

  const game = gameNamed(record.scenario.game);
  const { rules } = game;
  let position = upgraded(game, record.position, record.segments.at(-1)!) ?? record.position;
  expect(awaiting(rules, position)).toMatchObject({ kind: 'prompt', side: 0 });
  for (let next = awaiting(rules, position); next.kind !== 'outcome'; next = awaiting(rules, position)) {
    const side = next.kind === 'continue' ? 0 : next.side;
    const input = automaticInput(rules, position) ?? botInput(rules, position, side, game.bots.tactician);
    position = advance(rules, position, input).position;
  }
  expect(awaiting(rules, position)).not.toHaveProperty('unfinished');
});
