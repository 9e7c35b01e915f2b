import { describe, expect, it } from 'vitest';
import { seededDice } from '../../src/core/dice/seeded.ts';
import { dungeonSchema, pointOf } from '../../src/dungeon/index.ts';
import { checkScenario, readScenario } from '../../src/formats/scenario.ts';
import { yamlText } from '../../src/formats/yaml-writing.ts';
import { gameNamed } from '../../src/games/index.ts';
import { builtInScenario, builtInScenarioIds } from '../../src/server/built-in-scenarios.ts';
import { arenaOf, painted } from '../../src/web/editor/arena/edits.ts';
import { blankDungeon } from '../../src/web/editor/dungeon/edits.ts';
import { keyOf, thingsOf, withNewThing, withThings } from '../../src/web/editor/dungeon/key.ts';
import { levelAlone, withLevel, withoutDeepest } from '../../src/web/editor/dungeon/levels.ts';
import { crawlOn, mapDocumentOf, withMap, withPlaceKey } from '../../src/web/editor/dungeon/place.ts';
import { draftOf, scenarioOf } from '../../src/web/pages/setup/draft.ts';

const read = (text) => readScenario(Buffer.from(text), 'mine.yaml');
const reopened = (draft) => read(yamlText(scenarioOf(draft)));
const generated = (game) =>
  read(JSON.stringify([gameNamed(game).generators.dungeon.generate(seededDice(game), { level: 2 }).json], null, 2));

const FILES = [
  ...builtInScenarioIds().map((id) => [id, () => builtInScenario(id)]),
  ...['cavern', 'delving'].map((game) => [`a dungeon generated for ${game}`, () => generated(game)]),
];

describe('the editor', () => {
  it.each(FILES)('writes back all of %s, even once its map has been redrawn', (_, open) => {
    const { document, scenario } = open();
    const draft = draftOf(document);
    expect(reopened(draft).scenario).toEqual(scenario);

    const dungeon = dungeonSchema.safeParse(mapDocumentOf(draft)).data;
    if (dungeon) expect(reopened(withMap(draft, dungeon)).scenario).toEqual(scenario);
    if (scenario.setup.edition) {
      const arena = arenaOf({ module: gameNamed(scenario.game) }, document.map);
      expect(reopened(painted(draft, arena, [], 'floor')).scenario).toEqual(scenario);
    }
  });

  it('changes one level of a dungeon and leaves the others', () => {
    const map = blankDungeon();
    const first = withNewThing(crawlOn('delving', { title: 'Two', map }), 'trap', { kind: 'pit' }, map.start);
    const both = withPlaceKey(first, 'maps', [mapDocumentOf(first), mapDocumentOf(first)]);
    const keyed = withLevel(both, 2, withNewThing(levelAlone(both, 2), 'monster', { monster: 'orc' }, map.start, '1'));
    expect(checkScenario(scenarioOf(keyed)).setup.outset.site.key).toEqual([
      { level: 1, trap: { kind: 'pit', at: map.start } },
      { level: 2, room: '1', monsters: [{ monster: 'orc' }] },
    ]);

    const lower = levelAlone(keyed, 2);
    const emptied = withThings(lower, thingsOf(lower, map, ['monster']), () => undefined);
    for (const draft of [withLevel(keyed, 2, emptied), withoutDeepest(keyed)]) {
      expect(keyOf(draft)).toEqual([{ trap: { kind: 'pit', at: pointOf(map.start) } }]);
    }
  });
});
