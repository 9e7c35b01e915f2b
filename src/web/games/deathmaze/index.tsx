import type { ReactNode } from 'react';
import type { DeathmazeEvent } from '../../../games/deathmaze/events.ts';
import { deathmaze } from '../../../games/deathmaze/index.ts';
import { Switch } from '../../widgets/fields.tsx';
import { anyGameUi, type ScenarioEditorProps } from '../game-ui.ts';
import { DeathmazeTable } from './DeathmazeTable.tsx';
import { figures } from './figures.tsx';

const DURATIONS: Readonly<Partial<Record<DeathmazeEvent['type'], number>>> = {
  walked: 280,
  laid: 450,
  met: 400,
  attacked: 450,
  slain: 250,
  moved: 300,
  hurt: 400,
  treasure: 400,
};

function Options({ scenario, onChange }: ScenarioEditorProps): ReactNode {
  const charts = scenario.charts
    ? 'This scenario brings charts of its own.'
    : 'The charts are stand-ins: the originals are lost.';
  return (
    <Switch
      label="Explore the maze"
      hint={`Otherwise it is one fight against the second side. ${charts}`}
      value={scenario.place !== undefined}
      onChange={(crawl) => onChange({ ...scenario, place: crawl ? 'maze' : undefined, goal: undefined })}
    />
  );
}

export const deathmazeUi = anyGameUi({
  module: deathmaze,
  Table: DeathmazeTable,
  duration: ({ type }) => DURATIONS[type] ?? 0,
  twoSides: ['The party has no adventurers yet.', 'The maze brings its own monsters. Add some only for a set fight.'],
  figures,
  Options,
});
