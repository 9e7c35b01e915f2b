import type { ReactNode } from 'react';
import type { Random } from '../../../core/dice/dice.ts';
import type { Dungeon } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { generateLevel } from '../../../games/delving/dungeon/generate.ts';
import { writtenPlace } from '../../../games/delving/dungeon/keying.ts';
import { findSpecies } from '../../../games/delving/monsters/bestiary.ts';
import { iconOf } from '../../games/delving/icons.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import { Select, Switch } from '../../widgets/fields.tsx';
import { Amount, binder, Line, type MapEditorProps, NONE } from '../controls.tsx';
import { DungeonEditor } from '../dungeon/DungeonEditor.tsx';
import type { DungeonKit, KitProps } from '../dungeon/kit.ts';
import { formAt, placeOf, withMap, withPlaceKeys } from '../dungeon/place.ts';
import { BandForm, MONSTERS, THINGS } from './things.tsx';

const GOAL_AMOUNTS = {
  gold: 'Bring home gold',
  reach: 'Reach level',
  level: 'Hero’s level',
  days: 'Last for days',
  expeditions: 'Expeditions',
  within: 'Homecomings allowed',
};

function stocked(draft: Draft, map: Dungeon | undefined, random: Random, depth: number): Draft {
  const given = (key: string): unknown => valueAt(placeOf(draft), [key]);
  const level = generateLevel(random, 1, {
    name: '',
    maps: map && [map],
    authored: given('firstLevel') === 'undercroft' ? 'undercroft' : undefined,
    danger: Number(given('danger') ?? 0) + depth - 1,
  });
  const { maps, key } = writtenPlace(level);
  return withPlaceKeys(withMap(draft, level.map), { maps, key, stock: undefined });
}

function Stocking({ draft, onChange }: KitProps): ReactNode {
  return (
    <Switch
      label="Stock the other rooms for me"
      hint="Otherwise a level holds only what you place. One in which you place nothing is always stocked."
      {...binder(formAt(draft, 'place', onChange)).flag('stock')}
    />
  );
}

function Victory({ draft, onChange }: KitProps): ReactNode {
  if (placeOf(draft) === undefined) return <p className="editor-hint">The last side standing wins.</p>;
  const goal = binder(formAt(draft, 'goal', onChange));
  const place = binder(formAt(draft, 'place', onChange));
  return (
    <>
      <p className="editor-hint">The party must do all that you fill in. With nothing, the campaign just goes on.</p>
      <Select label="Slay" choices={[NONE, ...MONSTERS]} {...goal.id('slay')} />
      <div className="editor-fields">
        {Object.entries(GOAL_AMOUNTS).map(([key, label]) => (
          <Amount key={key} label={label} {...goal.text(key)} />
        ))}
      </div>
      <Line label="The town" placeholder="Tollbridge" {...place.text('town')} />
      <Line label="The dungeon" placeholder="The Under-Toll" {...place.text('dungeon')} />
    </>
  );
}

const monsterIcon = (kind: string): string =>
  iconOf({ careers: [], kind, types: [...(findSpecies(kind)?.types ?? [])] });

const KIT: DungeonKit = { things: THINGS, monsterIcon, BandForm, Stocking, Victory, stocked };

export function DelvingEditor(props: MapEditorProps): ReactNode {
  return <DungeonEditor kit={KIT} {...props} />;
}
