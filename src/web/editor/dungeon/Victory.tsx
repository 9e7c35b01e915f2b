import type { ReactNode } from 'react';
import { type Dungeon, pointOf } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { withKey } from '../../games/with-key.ts';
import { type Draft, gameOf } from '../../pages/setup/draft.ts';
import { Switch } from '../../widgets/fields.tsx';
import { Amount, Line, Prose } from '../controls.tsx';
import { keyOf } from './cavern-key.ts';
import { placeOf, withPlaceKey, withTopKey } from './place.ts';

const WRITTEN_KEYS = ['key', 'hook', 'ending', 'reward', 'wandering', 'locks'];
const DELVING_AMOUNTS = {
  reach: 'Reach level',
  gold: 'Bring home gold',
  level: 'Hero’s level',
  days: 'Last for days',
  expeditions: 'Expeditions',
  within: 'Within homecomings',
};

interface VictoryProps {
  readonly draft: Draft;
  readonly map: Dungeon | undefined;
  onChange(draft: Draft): void;
}

export function Victory({ draft, map, onChange }: VictoryProps): ReactNode {
  const goal = valueAt(draft.rest, ['goal']);
  const inGoal = (key: string): { value: unknown; onChange(value: unknown): void } => ({
    value: valueAt(goal, [key]),
    onChange(value) {
      const changed = withKey(goal, key, value);
      onChange(withTopKey(draft, 'goal', Object.keys(changed).length > 0 ? changed : undefined));
    },
  });
  const inPlace: typeof inGoal = (key) => ({
    value: valueAt(placeOf(draft), [key]),
    onChange: (value) => onChange(withPlaceKey(draft, key, value)),
  });
  const setStocked = (stocked: boolean): void => {
    const bare = [...WRITTEN_KEYS, 'stock'].reduce((rest, key) => withPlaceKey(rest, key, undefined), draft);
    onChange(stocked ? withTopKey(bare, 'goal', undefined) : withPlaceKey(bare, 'key', []));
  };
  if (gameOf(draft) !== 'cavern') {
    return (
      placeOf(draft) !== undefined && (
        <section className="panel editor-form">
          <h2>Victory</h2>
          <span className="muted">All that you fill in must be met. With nothing, the campaign just goes on.</span>
          <div className="editor-fields">
            <Line label="Slay a monster" {...inGoal('slay')} />
            {Object.entries(DELVING_AMOUNTS).map(([key, label]) => (
              <Amount key={key} label={label} {...inGoal(key)} />
            ))}
          </div>
        </section>
      )
    );
  }
  if (!map) return null;
  const exit = map.goal ?? map.start;
  return (
    <section className="panel editor-form">
      <h2>Victory</h2>
      <Switch
        label="Stock it for me"
        hint="The Games Master brings the monsters, traps, treasure and quest, in place of any that you have placed."
        value={!keyOf(draft)}
        onChange={setStocked}
      />
      {keyOf(draft) && (
        <>
          <span className="muted">Give names from the map. With nothing filled in, every monster must fall.</span>
          <div className="editor-fields">
            <Line label="Slay" {...inGoal('slay')} />
            <Line label="Rescue" {...inGoal('rescue')} />
            <Line label="Recover" {...inGoal('recover')} />
            <Amount label="Find gold" {...inGoal('gold')} />
            <Amount label="Reward" {...inPlace('reward')} />
          </div>
          {exit !== undefined && (
            <Switch
              label="Then reach the goal square"
              value={inGoal('reach').value !== undefined}
              onChange={(on) => inGoal('reach').onChange(on ? pointOf(exit) : undefined)}
            />
          )}
          <Prose label="Read at the start" {...inPlace('hook')} />
          <Prose label="Read at the end" {...inPlace('ending')} />
        </>
      )}
    </section>
  );
}
