import { type ReactNode, useMemo, useState } from 'react';
import { type Cell, dungeonSchema } from '../../../dungeon/index.ts';
import { centerOf } from '../../widgets/dungeon/index.ts';
import type { MapEditorProps } from '../controls.tsx';
import { PaintBoard } from '../PaintBoard.tsx';
import { Workbench } from '../Workbench.tsx';
import { BrushSettings } from './BrushSettings.tsx';
import { boxOf } from './edits.ts';
import { type Thing, thingsOf } from './key.ts';
import { KeyedDrawing, tilingOf } from './KeyedDrawing.tsx';
import type { DungeonKit } from './kit.ts';
import { levelAlone, mapsOf, withLevel } from './levels.ts';
import { LevelPicker, MapActions } from './MapActions.tsx';
import { mapDocumentOf } from './place.ts';
import { SquarePanel } from './SquarePanel.tsx';
import { applied, type Brush, DRAGGED, MAP_TOOLS, moved, placingRefusal } from './tools.ts';

const FIRST_BRUSH: Brush = {
  tool: 'select',
  door: 'door',
  doorSide: '',
  wallSide: 'north',
  stairs: 'down',
  things: {},
};

export function DungeonEditor({ kit, ...whole }: MapEditorProps & { readonly kit: DungeonKit }): ReactNode {
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const [pointed, setPointed] = useState<Cell>();
  const [wantedLevel, setLevel] = useState(1);
  /** A thing that is being moved, and the version of the work that it was picked up from. */
  const [lifted, setLifted] = useState<{ thing: Thing; from: unknown }>();
  const [refusal, setRefusal] = useState<string>();
  const level = Math.max(1, Math.min(wantedLevel, mapsOf(whole.draft).length));
  const draft = useMemo(() => levelAlone(whole.draft, level), [whole.draft, level]);
  const document = mapDocumentOf(draft);
  const map = useMemo(() => dungeonSchema.safeParse(document).data, [document]);
  const things = useMemo(() => (map ? thingsOf(draft, map, Object.keys(kit.things)) : []), [draft, map, kit]);
  const onChange = (next: typeof draft): void =>
    whole.onChange(next === draft ? whole.draft : withLevel(whole.draft, level, next));
  const editing = { draft, map, onChange };
  const actions = <MapActions kit={kit} level={level} onOpen={whole.onOpen} {...editing} />;
  const victory = <kit.Victory {...editing} />;
  if (!map) return <Workbench {...whole} mapPanel={actions} victory={victory} />;

  const { tool } = brush;
  const tiling = tilingOf(map, things);
  const cursor = tiling.placeAt(centerOf(pointed ?? map.start ?? 0));
  const carried = lifted?.from === whole.draft && tool === 'select' ? lifted.thing : undefined;
  const paint = (cells: readonly Cell[]): void => {
    const [at = 0] = cells;
    const placing = carried?.kind ?? (tool in kit.things ? tool : undefined);
    const refused = placing && placingRefusal(kit, placing, map, at);
    setRefusal(refused);
    if (!refused) onChange(carried ? moved(draft, map, carried, at) : applied(kit, brush, draft, map, cells));
  };
  const board = (
    <PaintBoard
      key={level}
      tiling={tiling}
      cursor={cursor}
      notice={refusal ?? (carried && `Click where the ${carried.kind} goes.`)}
      drags={DRAGGED.includes(tool)}
      spread={tool === 'room' ? boxOf : undefined}
      onCursor={setPointed}
      onPaint={paint}
    >
      <KeyedDrawing kit={kit} map={map} things={things} />
    </PaintBoard>
  );
  const mapPanel = (
    <>
      <LevelPicker {...whole} level={level} onPick={setLevel} />
      <BrushSettings kit={kit} brush={brush} onChange={(change) => setBrush({ ...brush, ...change })} />
      {(tool === 'note' || (tool === 'select' && pointed !== undefined)) && (
        <SquarePanel
          key={`${tool} ${cursor}`}
          {...editing}
          {...{ kit, map }}
          at={cursor}
          things={tool === 'note' ? undefined : things.filter(({ at }) => at === cursor)}
          onLift={(thing) => setLifted({ thing, from: whole.draft })}
        />
      )}
      {actions}
    </>
  );
  const choose = (chosen: string): void => {
    setBrush({ ...brush, tool: chosen });
    setRefusal(undefined);
    setLifted(undefined);
  };
  const toolbox = { tools: { ...MAP_TOOLS, ...kit.things }, chosen: tool, onChoose: choose };
  return <Workbench {...whole} {...{ board, toolbox, mapPanel, victory }} />;
}
