import type { ComponentType, ReactNode } from 'react';
import { looseKey } from '../../../../core/names.ts';
import { valueAt } from '../../../../formats/checking.ts';
import type { Edition } from '../../../../games/arena/edition.ts';
import { Select, Switch } from '../../../widgets/fields.tsx';
import type { ScenarioEditorProps } from '../../game-ui.ts';
import type { Builder } from './builder.ts';
import { withKey } from '../../with-key.ts';
import './options.css';
import { STAKES } from './words.ts';

export function arenaOptions({ tables }: Edition, builder: Builder): ComponentType<ScenarioEditorProps> {
  const maps = Object.entries(tables.maps).map(([value, { name }]) => ({ value, label: name }));
  const stakesChoices = Object.entries(STAKES).map(([value, { name }]) => ({ value, label: name }));
  return function ArenaOptions({ scenario, onChange }: ScenarioEditorProps): ReactNode {
    const set = (key: string, value: unknown): void => onChange(withKey(scenario, key, value));
    const chosen = (key: string, choices: readonly { value: string }[]): string => {
      const given = looseKey(String(valueAt(scenario, [key])));
      return (choices.find(({ value }) => looseKey(value) === given) ?? choices[0])?.value ?? '';
    };
    const stakes = chosen('stakes', stakesChoices) as keyof typeof STAKES;
    const options = valueAt(scenario, ['options']);
    const hasOwnMap = typeof valueAt(scenario, ['map']) === 'object';
    return (
      <div className="arena-options">
        {builder.hasStakes && (
          <Select
            label="Stakes"
            hint={STAKES[stakes].risk}
            choices={stakesChoices}
            value={stakes}
            onChange={(value) => set('stakes', value)}
          />
        )}
        <Select
          label="Start"
          choices={[
            { value: '', label: 'Apart' },
            { value: 'engaged', label: 'Face to face' },
          ]}
          value={scenario.start ? 'engaged' : ''}
          onChange={(value) => set('start', value || undefined)}
        />
        {maps.length > 1 && !hasOwnMap && (
          <Select label="Map" choices={maps} value={chosen('map', maps)} onChange={(value) => set('map', value)} />
        )}
        <div className="arena-options-rules">
          {builder.switches.map(({ key, usual = false, ...words }) => (
            <Switch
              key={key}
              {...words}
              value={(valueAt(options, [key]) ?? usual) === true}
              onChange={(on) => set('options', withKey(options, key, on === usual ? undefined : on))}
            />
          ))}
        </div>
      </div>
    );
  };
}
