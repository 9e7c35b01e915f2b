import type { ReactNode } from 'react';
import { COMPASS, DOOR_KINDS } from '../../../dungeon/index.ts';
import { Select } from '../../widgets/fields.tsx';
import { choicesOf } from '../controls.tsx';
import type { DungeonKit } from './kit.ts';
import type { Brush } from './tools.ts';

const DOOR_SIDES = [{ value: '', label: 'Whole square' } as const, ...choicesOf(COMPASS)];

interface BrushSettingsProps {
  readonly kit: DungeonKit;
  readonly brush: Brush;
  onChange(change: Partial<Brush>): void;
}

export function BrushSettings({ kit, brush, onChange }: BrushSettingsProps): ReactNode {
  const sort = kit.things[brush.tool];
  if (sort) {
    return (
      <sort.Form
        written={brush.things[brush.tool] ?? sort.fresh}
        onChange={(written) => onChange({ things: { ...brush.things, [brush.tool]: written } })}
      />
    );
  }
  if (brush.tool === 'wall') {
    return (
      <Select
        label="Side"
        choices={choicesOf(COMPASS)}
        value={brush.wallSide}
        onChange={(wallSide) => onChange({ wallSide })}
      />
    );
  }
  if (brush.tool === 'stairs') {
    return (
      <Select
        label="Leading"
        choices={choicesOf(['up', 'down', 'steps'] as const)}
        value={brush.stairs}
        onChange={(stairs) => onChange({ stairs })}
      />
    );
  }
  return (
    brush.tool === 'door' && (
      <div className="editor-fields">
        <Select
          label="Kind of door"
          choices={choicesOf(DOOR_KINDS)}
          value={brush.door}
          onChange={(door) => onChange({ door })}
        />
        <Select
          label="Side"
          choices={DOOR_SIDES}
          value={brush.doorSide}
          onChange={(doorSide) => onChange({ doorSide })}
        />
      </div>
    )
  );
}
