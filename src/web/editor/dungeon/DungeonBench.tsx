import { type ReactNode, useState } from 'react';
import chest from '~icons/locked-chest';
import entry from '~icons/entry-door';
import flag from '~icons/flying-flag';
import person from '~icons/person';
import quill from '~icons/quill-ink';
import trap from '~icons/wolf-trap';
import { toId } from '../../../core/names.ts';
import { cellAt, COMPASS, DOOR_KINDS, type Dungeon, MAX_SIDE, pointOf, terrainAt } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { creatureIcon } from '../../games/cavern/icons.ts';
import { type Draft, gameOf } from '../../pages/setup/draft.ts';
import { Button } from '../../widgets/Button.tsx';
import { centerOf, DungeonDrawing, Prop, SQUARE, squaresPath, Token } from '../../widgets/dungeon/index.ts';
import { Select } from '../../widgets/fields.tsx';
import { choicesOf, Toolbox } from '../controls.tsx';
import { PaintBoard, type Tiling } from '../PaintBoard.tsx';
import { keyOf, NEW_THINGS, type Thing, THING_KINDS, thingsOf } from './cavern-key.ts';
import { boxOf, enlarged } from './edits.ts';
import { withMap } from './place.ts';
import { SquarePanel } from './SquarePanel.tsx';
import { ThingForm } from './ThingForm.tsx';
import { applied, type Brush, DRAGGED, HINTS, type Tool } from './tools.ts';

const GROWTH = 8;
const PROPS = { trap, chest, person };
const FIRST_BRUSH: Brush = {
  tool: 'select',
  door: 'door',
  doorSide: '',
  wallSide: 'north',
  stairs: 'down',
  things: NEW_THINGS,
};
const DOOR_SIDES = [{ value: '', label: 'Whole square' } as const, ...choicesOf(COMPASS)];

function tilingOf(map: Dungeon, things: readonly Thing[]): Tiling {
  const within = (along: number, size: number): number => Math.min(Math.max(Math.floor(along / SQUARE), 0), size - 1);
  return {
    bounds: { x: 0, y: 0, width: map.width * SQUARE, height: map.height * SQUARE },
    pitch: SQUARE,
    placeAt: ({ x, y }) => cellAt(within(x, map.width), within(y, map.height)),
    centerOf,
    outline: squaresPath,
    describe(cell) {
      const kinds = [...map.doors, ...things].filter(({ at }) => at === cell).map(({ kind }) => kind);
      return `[${pointOf(cell).join(', ')}] ${[terrainAt(map, cell), ...kinds].join(', ')}`;
    },
  };
}

function gridOf({ width, height }: Dungeon): string {
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x * SQUARE} 0v${height * SQUARE}`);
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y * SQUARE}h${width * SQUARE}`);
  return [...down, ...across].join('');
}

function ThingMark({ kind, at, written }: Thing): ReactNode {
  if (at === undefined) return null;
  if (kind !== 'monster') return <Prop at={at} icon={PROPS[kind]} look={kind === 'trap' ? 'danger' : undefined} />;
  const icon = creatureIcon(toId(String(valueAt(written, ['monster']))));
  return <Token at={at} side={1} icon={icon} badge={valueAt(written, ['count']) as number | undefined} />;
}

function BrushSettings({
  brush,
  onChange,
}: {
  readonly brush: Brush;
  onChange(change: Partial<Brush>): void;
}): ReactNode {
  const kind = THING_KINDS.find((each) => each === brush.tool);
  if (kind) {
    return (
      <ThingForm
        kind={kind}
        written={brush.things[kind]}
        onChange={(written) => onChange({ things: { ...brush.things, [kind]: written } })}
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

interface DungeonBenchProps {
  readonly draft: Draft;
  readonly map: Dungeon;
  onChange(draft: Draft): void;
}

export function DungeonBench({ draft, map, onChange }: DungeonBenchProps): ReactNode {
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const [pointed, setCursor] = useState(map.start ?? 0);
  const things = thingsOf(draft, map);
  const tiling = tilingOf(map, things);
  const cursor = tiling.placeAt(centerOf(pointed));
  const places = (tool: Tool): boolean => THING_KINDS.some((kind) => kind === tool);
  const tools = (Object.keys(HINTS) as Tool[]).filter((tool) => gameOf(draft) === 'cavern' || !places(tool));
  const warning = places(brush.tool) && !keyOf(draft) ? ' The dungeon will then hold only what you place.' : '';
  const grow = (across: number, down: number): void =>
    onChange(
      withMap(draft, enlarged(map, Math.min(map.width + across, MAX_SIDE), Math.min(map.height + down, MAX_SIDE))),
    );
  return (
    <div className="editor-bench">
      <PaintBoard
        tiling={tiling}
        cursor={cursor}
        drags={DRAGGED.includes(brush.tool)}
        spread={brush.tool === 'room' ? boxOf : undefined}
        onCursor={setCursor}
        onPaint={(cells) => onChange(applied(brush, draft, map, cells))}
      >
        <path className="editor-grid" d={gridOf(map)} />
        <DungeonDrawing map={map} />
        {map.notes.map(({ at }, index) => (
          <Prop key={index} at={at} icon={quill} look="spent" />
        ))}
        {map.start !== undefined && <Token at={map.start} side={0} icon={entry} />}
        {map.goal !== undefined && <Prop at={map.goal} icon={flag} />}
        {things.map((thing) => (
          <ThingMark key={`${thing.at} ${thing.entry} ${thing.kind} ${thing.member}`} {...thing} />
        ))}
      </PaintBoard>
      <Toolbox
        tools={tools}
        chosen={brush.tool}
        hint={HINTS[brush.tool] + warning}
        onChoose={(tool) => setBrush({ ...brush, tool })}
      >
        <BrushSettings brush={brush} onChange={(change) => setBrush({ ...brush, ...change })} />
        {(brush.tool === 'room' || brush.tool === 'floor') && (
          <div className="actions">
            <Button onPress={() => grow(GROWTH, 0)}>Extend east</Button>
            <Button onPress={() => grow(0, GROWTH)}>Extend south</Button>
          </div>
        )}
      </Toolbox>
      {brush.tool === 'select' && (
        <SquarePanel
          draft={draft}
          map={map}
          at={cursor}
          things={things.filter(({ at }) => at === cursor)}
          onChange={onChange}
        />
      )}
    </div>
  );
}
