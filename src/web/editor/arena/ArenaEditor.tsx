import { type ReactNode, useMemo, useState } from 'react';
import { valueAt } from '../../../formats/checking.ts';
import type { ArenaMap } from '../../../games/arena/state.ts';
import { coordinatesOf, DIRECTIONS, type Hex, turned } from '../../../hex/index.ts';
import { figureIcon } from '../../games/arena/icons.ts';
import { withKey } from '../../games/with-key.ts';
import { figureName } from '../../pages/figures/figure-name.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import { translation } from '../../widgets/dungeon/index.ts';
import { Select } from '../../widgets/fields.tsx';
import { Glyph } from '../../widgets/Glyph.tsx';
import { sideColor } from '../../widgets/side-color.ts';
import { type MapEditorProps, Toolbox } from '../controls.tsx';
import { PaintBoard, type Tiling } from '../PaintBoard.tsx';
import { arenaOf, hexOf, painted, vacated, withFigures } from './edits.ts';
import { surroundings, tilingOf } from './tiling.ts';

const HINTS = {
  move: 'Drag to move the map.',
  floor: 'Drag to lay floor. The sheet grows as you near its edge.',
  wall: 'Drag to build walls, which stop movement and missiles.',
  pit: 'Drag to dig pits, which missiles can cross.',
  entrance: 'Drag over the hexes where a side comes in.',
  figure: 'Click the hex where it starts.',
  erase: 'Drag over figures to send them back to their entrance.',
};
type Tool = keyof typeof HINTS;

const BEARINGS = ['Right', 'Down right', 'Down left', 'Left', 'Up left', 'Up right'];

function Counters({ draft, map, tiling }: { draft: Draft; map: ArenaMap; tiling: Tiling }): ReactNode {
  return draft.sides.flatMap(({ figures }, side) =>
    figures.map(({ figure }, entry) => {
      const [at, facing] = [hexOf(figure), valueAt(figure, ['facing'])];
      if (at === undefined) return null;
      return (
        <g key={`${side} ${entry}`} transform={translation(tiling.centerOf(at))} fill="#fff">
          {typeof facing === 'number' && (
            <path className="editor-facing" d="M14-9L25 0L14 9z" transform={`rotate(${60 * (facing - map.east)})`} />
          )}
          <circle r="17" fill={sideColor(side)} />
          <Glyph path={figureIcon(figure)} size={24} />
        </g>
      );
    }),
  );
}

function ArenaBench({ draft, map, onChange }: Omit<MapEditorProps, 'ui'> & { readonly map: ArenaMap }): ReactNode {
  const [tool, setTool] = useState<Tool>('move');
  const [cursor, setCursor] = useState(map.hexes[0] ?? 0);
  const [picks, setPicks] = useState({ side: '0', figure: '', facing: '' });
  const tiling = useMemo(() => tilingOf(map), [map]);
  const ground = useMemo(() => [surroundings(map), map.pits ?? [], map.hexes].map(tiling.outline), [map, tiling]);
  const sides = draft.sides.map(({ name }, side) => ({ value: String(side), label: `${side + 1}: ${name}` }));
  const figures = draft.sides.flatMap(({ name: group, figures: own }, side) =>
    own.map(({ figure }, entry) => ({ value: `${side} ${entry}`, label: figureName(figure), group })),
  );
  const facings = DIRECTIONS.map((way) => ({ value: String(turned(map.east, way)), label: BEARINGS[way] ?? '' }));
  const side = (sides.find(({ value }) => value === picks.side) ?? sides[0])?.value ?? '0';
  const chosen = (figures.find(({ value }) => value === picks.figure) ?? figures[0])?.value ?? '';
  const placed = (at: Hex): Draft =>
    withFigures(vacated(draft, [at]), (figure, ...place) =>
      place.join(' ') === chosen
        ? withKey(withKey(figure, 'at', coordinatesOf(at)), 'facing', picks.facing ? Number(picks.facing) : undefined)
        : figure,
    );
  const paint = (hexes: readonly Hex[]): void => {
    const [at = 0] = hexes;
    if (tool === 'erase') onChange(vacated(draft, hexes));
    else if (tool === 'figure') onChange(map.hexes.includes(at) ? placed(at) : draft);
    else if (tool !== 'move') onChange(painted(draft, map, hexes, tool === 'entrance' ? Number(side) : tool));
  };
  return (
    <div className="editor-bench">
      <PaintBoard
        tiling={tiling}
        cursor={cursor}
        drags={tool !== 'move' && tool !== 'figure'}
        onCursor={setCursor}
        onPaint={paint}
      >
        <path className="editor-grid" d={ground[0]} />
        <path className="editor-pit" d={ground[1]} />
        <path className="editor-floor" d={ground[2]} />
        {map.entrances.flatMap((hexes, index) =>
          hexes.map((hex) => (
            <text key={`${index} ${hex}`} className="editor-entrance" fill={sideColor(index)} {...tiling.centerOf(hex)}>
              {index + 1}
            </text>
          )),
        )}
        <Counters draft={draft} map={map} tiling={tiling} />
      </PaintBoard>
      <Toolbox<Tool> tools={Object.keys(HINTS) as Tool[]} chosen={tool} hint={HINTS[tool]} onChoose={setTool}>
        {tool === 'entrance' && (
          <Select
            label="Entrance for"
            choices={sides}
            value={side}
            onChange={(value) => setPicks({ ...picks, side: value })}
          />
        )}
        {tool === 'figure' && (
          <>
            <Select
              label="Figure to place"
              choices={figures}
              value={chosen}
              onChange={(figure) => setPicks({ ...picks, figure })}
            />
            <Select
              label="Facing"
              choices={[{ value: '', label: 'The enemy' }, ...facings]}
              value={picks.facing}
              onChange={(facing) => setPicks({ ...picks, facing })}
            />
          </>
        )}
      </Toolbox>
    </div>
  );
}

export function ArenaEditor({ ui, draft, onChange }: MapEditorProps): ReactNode {
  const given = valueAt(draft.rest, ['map']);
  const map = useMemo(() => arenaOf(ui, given), [ui, given]);
  return map && <ArenaBench draft={draft} map={map} onChange={onChange} />;
}
