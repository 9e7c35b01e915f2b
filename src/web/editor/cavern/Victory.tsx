import type { ReactNode } from 'react';
import { type Dungeon, pointOf } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { figureSchema, sheetOf } from '../../../games/cavern/setup/figures.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import { Select, Switch } from '../../widgets/fields.tsx';
import { Amount, binder, namedChoices, NONE, Prose } from '../controls.tsx';
import { keyOf, thingsOf } from '../dungeon/key.ts';
import type { KitProps } from '../dungeon/kit.ts';
import { formAt } from '../dungeon/place.ts';

/** What a goal can name. */
function namesIn(draft: Draft, map: Dungeon): Record<'slay' | 'rescue' | 'recover', unknown[]> {
  const at = (...paths: string[][]): unknown[] =>
    (keyOf(draft) ?? []).flatMap((entry) => paths.map((path) => valueAt(entry, path)));
  const monsters = thingsOf(draft, map, ['monster']).flatMap(
    ({ written }) => figureSchema.safeParse(written).data ?? [],
  );
  return {
    slay: [...monsters.map(({ name }) => name), ...monsters.map((each) => each.name ?? sheetOf(each).title)],
    rescue: at(['person', 'name']),
    recover: at(['chest', 'prize'], ['treasure', 'prize'], ['person', 'gives', 'prize']),
  };
}

export function Victory({ draft, map, onChange }: KitProps): ReactNode {
  if (!map || !keyOf(draft)) {
    const why = 'place' in draft.rest ? 'The Games Master brings the quest, until you stock the dungeon yourself.' : '';
    return <p className="editor-hint">{why || 'The last side standing wins.'}</p>;
  }
  const goal = binder(formAt(draft, 'goal', onChange));
  const place = binder(formAt(draft, 'place', onChange));
  const names = namesIn(draft, map);
  const exit = map.goal ?? map.start;
  const pick = (key: keyof typeof names, label: string): ReactNode => (
    <Select
      label={label}
      choices={[NONE, ...namedChoices([...names[key], goal.name(key).value])]}
      {...goal.name(key)}
    />
  );
  return (
    <>
      <p className="editor-hint">
        The heroes must do all that you choose. With nothing chosen, every monster must fall.
      </p>
      {pick('slay', 'Slay')}
      {pick('rescue', 'Rescue')}
      {pick('recover', 'Recover')}
      <div className="editor-fields">
        <Amount label="Find gold" {...goal.text('gold')} />
        <Amount label="Reward" {...place.text('reward')} />
      </div>
      {exit !== undefined && (
        <Switch
          label="Then reach the goal square"
          value={goal.text('reach').value !== undefined}
          onChange={(on) => goal.text('reach').onChange(on && pointOf(exit))}
        />
      )}
      <Prose label="Read at the start" {...place.text('hook')} />
      <Prose label="Read at the end" {...place.text('ending')} />
    </>
  );
}
