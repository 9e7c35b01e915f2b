/** Where each game's scenario keeps its map. */
import { type Dungeon, toDocument } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { withKey } from '../../games/with-key.ts';
import { type Draft, draftOf, gameOf } from '../../pages/setup/draft.ts';
import type { FormProps, Mapping } from '../controls.tsx';

/** Cavern Crawl has one `map`, and Delving Deeper a list of `maps`. A bare dungeon document stands for either. */
export function placeOf(draft: Draft): unknown {
  const place = valueAt(draft.rest, ['place']);
  if (valueAt(place, ['rows']) === undefined) return place;
  return gameOf(draft) === 'cavern' ? { map: place } : { maps: [place] };
}

export function mapDocumentOf(draft: Draft): unknown {
  return valueAt(placeOf(draft), gameOf(draft) === 'cavern' ? ['map'] : ['maps', 0]);
}

export function withTopKey(draft: Draft, key: string, value: unknown): Draft {
  return { ...draft, rest: withKey(draft.rest, key, value) };
}

export function withPlaceKey(draft: Draft, key: string, value: unknown): Draft {
  return withTopKey(draft, 'place', withKey(placeOf(draft), key, value));
}

export function withPlaceKeys(draft: Draft, keys: Mapping): Draft {
  return Object.entries(keys).reduce((changed, [key, value]) => withPlaceKey(changed, key, value), draft);
}

/** A form's hold on the scenario's `place` or `goal`. A goal with nothing in it is left out. */
export function formAt(draft: Draft, key: 'place' | 'goal', onChange: (draft: Draft) => void): FormProps {
  const given = key === 'place' ? placeOf(draft) : valueAt(draft.rest, [key]);
  const isKept = (written: Mapping): boolean => key === 'place' || Object.keys(written).length > 0;
  return {
    written: (given ?? {}) as Mapping,
    onChange: (written) => onChange(withTopKey(draft, key, isKept(written) ? written : undefined)),
  };
}

/** A set fight that gains a map becomes a crawl, whose second side has no figures. */
export function withMap(draft: Draft, map: Dungeon): Draft {
  const sides = draft.sides.map((side, index) => (index === 0 ? side : { ...side, figures: [] }));
  const crawl = placeOf(draft) === undefined ? withTopKey({ ...draft, sides }, 'start', undefined) : draft;
  if (gameOf(draft) === 'cavern') return withPlaceKey(crawl, 'map', toDocument(map));
  const deeper = ((valueAt(placeOf(draft), ['maps']) ?? []) as unknown[]).slice(1);
  return withPlaceKey(withPlaceKey(crawl, 'firstLevel', undefined), 'maps', [toDocument(map), ...deeper]);
}

const HEROES = [
  { name: 'Aldric', class: 'knight', race: 'human' },
  { name: 'Dagny', class: 'barbarian', race: 'dwarf' },
  { name: 'Kestrel', class: 'ranger', race: 'elf' },
  { name: 'Ivo', class: 'mage', race: 'human', spells: ['wrath-of-taranis', 'touch-of-belenos'] },
];

export interface TitledMap {
  readonly title: string;
  readonly description?: string;
  readonly map: Dungeon;
}

/** A new party's crawl on a map, which the game will stock. */
export function crawlOn(game: string, { title, description, map }: TitledMap): Draft {
  const own =
    game === 'cavern'
      ? { place: { difficulty: 'gentle' }, sides: [{ name: 'Heroes', figures: HEROES }, { name: 'Games Master' }] }
      : {
          options: { gentle: true },
          place: { dungeon: title },
          sides: [{ name: 'The party' }, { name: 'The referee' }],
        };
  return withMap(draftOf({ format: 1, game, title, ...(description && { description }), ...own }), map);
}

/** In Delving Deeper, the game goes on stocking whichever rooms the referee leaves alone. */
export function importedCrawl(game: string, titled: TitledMap): Draft {
  const crawl = { ...crawlOn(game, titled), edited: true };
  return game === 'cavern' ? crawl : withPlaceKey(crawl, 'stock', true);
}
