import type { ReactNode } from 'react';
import type { Random } from '../../../core/dice/dice.ts';
import { seededDice } from '../../../core/dice/seeded.ts';
import { Refusal } from '../../../core/errors.ts';
import { toId } from '../../../core/names.ts';
import type { Dungeon } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { DIFFICULTIES } from '../../../games/cavern/crawls/crawl.ts';
import { generateCrawl } from '../../../games/cavern/crawls/stock.ts';
import { scenarioOf } from '../../../games/cavern/generators.ts';
import { figureSchema, sheetOf } from '../../../games/cavern/setup/figures.ts';
import { creatureIcon } from '../../games/cavern/icons.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import { Switch } from '../../widgets/fields.tsx';
import type { MapEditorProps, Mapping } from '../controls.tsx';
import { DungeonEditor } from '../dungeon/DungeonEditor.tsx';
import { keyOf } from '../dungeon/key.ts';
import type { DungeonKit, KitProps } from '../dungeon/kit.ts';
import { placeOf, withMap, withPlaceKey, withPlaceKeys, withTopKey } from '../dungeon/place.ts';
import { BandForm, THINGS } from './things.tsx';
import { Victory } from './Victory.tsx';

const UNWRITTEN = Object.fromEntries(
  ['key', 'hook', 'ending', 'reward', 'wandering', 'locks', 'stock'].map((key) => [key, undefined]),
);

function stocked(draft: Draft, map: Dungeon | undefined, random: Random): Draft {
  const heroes = (draft.sides[0]?.figures ?? []).flatMap(({ figure }) => figureSchema.safeParse(figure).data ?? []);
  if (heroes.length === 0) throw new Refusal('A dungeon is stocked to suit its heroes. Add some under Sides.');
  const given = toId(String(valueAt(placeOf(draft), ['difficulty'])));
  const difficulty = DIFFICULTIES.find((each) => each === given) ?? 'by-the-book';
  const seed = random.below(2 ** 32);
  const crawl = generateCrawl(
    (key) => seededDice(`${seed} ${key}`),
    { difficulty, crawls: 0, wins: 0, chapters: 0 },
    heroes.flatMap((hero) => Array.from({ length: hero.count ?? 1 }, () => sheetOf(hero))),
    map,
  );
  const { place, goal } = JSON.parse(JSON.stringify(scenarioOf(crawl))) as { place: Mapping; goal: Mapping };
  const titled = map ? draft : withTopKey(draft, 'title', crawl.quest.title);
  return withTopKey(withPlaceKeys(withMap(titled, crawl.map), { ...UNWRITTEN, ...place }), 'goal', goal);
}

function Stocking({ draft, onChange }: KitProps): ReactNode {
  const bare = withPlaceKeys(draft, UNWRITTEN);
  return (
    <Switch
      label="Stock it anew for each game"
      hint="The Games Master brings the monsters, treasure and quest. Placing anything yourself turns this off."
      value={!keyOf(draft)}
      onChange={(on) => onChange(on ? withTopKey(bare, 'goal', undefined) : withPlaceKey(bare, 'key', []))}
    />
  );
}

const KIT: DungeonKit = { things: THINGS, monsterIcon: creatureIcon, BandForm, Stocking, Victory, stocked };

export function CavernEditor(props: MapEditorProps): ReactNode {
  return <DungeonEditor kit={KIT} {...props} />;
}
