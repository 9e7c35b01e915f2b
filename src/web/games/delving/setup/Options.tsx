import type { ReactNode } from 'react';
import { valueAt } from '../../../../formats/checking.ts';
import type { HouseRules } from '../../../../games/delving/index.ts';
import { Stepper, Switch } from '../../../widgets/fields.tsx';
import type { ScenarioEditorProps } from '../../game-ui.ts';
import { withKey } from '../../with-key.ts';

const HOUSE_RULES: Readonly<Record<keyof HouseRules, readonly [label: string, hint: string]>> = {
  fullFirstHitDie: ['Full first hit die', 'A 1st-level hero has the most hit points possible.'],
  fullPurse: ['Full purse', 'A new hero has at least 120 gp.'],
  deathsDoor: ['Death’s door', 'A hero who would die is only out cold, on a throw for shock survival.'],
  bindWounds: ['Bind wounds', 'After a fight, each regains up to 1-3 of the hit points lost in it.'],
  fairNumbers: ['Fair numbers', 'Monsters come in numbers that suit the party.'],
};

export function Options({ scenario, onChange }: ScenarioEditorProps): ReactNode {
  const [place, options] = [valueAt(scenario, ['place']), valueAt(scenario, ['options'])];
  const set = (key: string, value: unknown): void => onChange(withKey(scenario, key, value));
  const setCampaign = (on: boolean): void => {
    const cleared = ['goal', 'start'].reduce((rest, key) => withKey(rest, key, undefined), scenario);
    onChange(withKey(cleared, 'place', on ? { firstLevel: 'random' } : undefined));
  };
  const count = (key: string, label: string, hint: string, max: number): ReactNode => (
    <Stepper
      {...{ label, hint, max }}
      min={0}
      value={Number(valueAt(place, [key]) ?? 0)}
      onChange={(value) => set('place', withKey(place, key, value || undefined))}
    />
  );
  const isMap = valueAt(place, ['rows']) !== undefined;
  return (
    <div className="delving-fields">
      {!isMap && valueAt(place, ['maps']) === undefined && (
        <Switch
          label="Play a campaign"
          hint="The referee brings its own monsters. Otherwise it is one fight between the two sides."
          value={place !== undefined}
          onChange={setCampaign}
        />
      )}
      {place === undefined && (
        <Switch
          label="Start face to face"
          value={valueAt(scenario, ['start']) !== undefined}
          onChange={(on) => set('start', on ? 'engaged' : undefined)}
        />
      )}
      {place !== undefined && !isMap && (
        <>
          <Switch
            label="The Tollkeeper’s Undercroft"
            hint="A first level keyed by hand, in place of a generated one."
            value={valueAt(place, ['firstLevel']) === 'undercroft'}
            onChange={(on) => set('place', withKey(place, 'firstLevel', on ? 'undercroft' : 'random'))}
          />
          {count('danger', 'Danger', 'Each level is stocked as if it were this much deeper.', 20)}
          {count('startOnLevel', 'Start on level', '0 starts in town.', 50)}
        </>
      )}
      {Object.entries(HOUSE_RULES).map(([key, [label, hint]]) => (
        <Switch
          key={key}
          {...{ label, hint }}
          value={(valueAt(options, [key]) ?? valueAt(options, ['gentle'])) === true}
          onChange={(on) => set('options', withKey(options, key, on))}
        />
      ))}
    </div>
  );
}
