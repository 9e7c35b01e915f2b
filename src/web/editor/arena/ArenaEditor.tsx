import { type ReactNode, useMemo, useState } from 'react';
import type { FigureDocument } from '../../../core/module.ts';
import { valueAt } from '../../../formats/checking.ts';
import { editionOf } from '../../../games/arena/edition.ts';
import { middleOf } from '../../../games/arena/setup/placement.ts';
import type { ArenaMap } from '../../../games/arena/state.ts';
import type { Hex } from '../../../hex/index.ts';
import { Button } from '../../widgets/Button.tsx';
import { Select } from '../../widgets/fields.tsx';
import { sideColor } from '../../widgets/side-color.ts';
import type { MapEditorProps } from '../controls.tsx';
import { withTopKey } from '../dungeon/place.ts';
import { PaintBoard, type Tiling } from '../PaintBoard.tsx';
import { Workbench } from '../Workbench.tsx';
import {
  arenaOf,
  type FigurePlace,
  hexOf,
  isAt,
  painted,
  standing,
  withFigure,
  withNewFigure,
  without,
} from './edits.ts';
import { FigurePanel } from './FigurePanel.tsx';
import { Counter, piecesOf } from './pieces.tsx';
import { surroundings, tilingOf } from './tiling.ts';
import { toolsFor } from './tools.ts';
import { Victory } from './Victory.tsx';

const CLICKED = ['select', 'figure', 'monster'];

function Ground({ map, tiling }: { readonly map: ArenaMap; readonly tiling: Tiling }): ReactNode {
  const layers = useMemo(
    () => Object.entries({ grid: surroundings(map), pit: map.pits, floor: map.hexes, door: map.doorway }),
    [map],
  );
  return (
    <>
      {layers.map(([look, hexes = []]) => (
        <path key={look} className={`editor-${look}`} d={tiling.outline(hexes)} />
      ))}
      {map.entrances.flatMap((hexes, index) =>
        hexes.map((hex) => (
          <text key={`${index} ${hex}`} className="editor-entrance" fill={sideColor(index)} {...tiling.centerOf(hex)}>
            {index + 1}
          </text>
        )),
      )}
    </>
  );
}

function ArenaBench({ map, ...editing }: MapEditorProps & { readonly map: ArenaMap }): ReactNode {
  const { ui, draft, onChange } = editing;
  const { monsters, maps } = editionOf({ edition: ui.module.id }).tables;
  const [tool, setTool] = useState('select');
  const [cursor, setCursor] = useState(() => middleOf(map.hexes));
  const [wantedSide, setSide] = useState(1);
  const [chosen, setChosen] = useState<FigurePlace>();
  const [stamps, setStamps] = useState<Record<string, FigureDocument>>(() => ({
    figure: ui.figures.newFigure(),
    monster: { monster: 'wolf' },
  }));
  const tiling = useMemo(() => tilingOf(map), [map]);
  const pieces = useMemo(() => piecesOf(ui, draft), [ui, draft]);
  const side = Math.min(wantedSide, draft.sides.length - 1);
  const stamp = stamps[tool];
  const picked = chosen && draft.sides[chosen.side]?.figures[chosen.entry]?.figure;

  const click = (hex: Hex): void => {
    const there = pieces.find(({ covers }) => covers.includes(hex));
    const isFloor = map.hexes.includes(hex);
    if (stamp && isFloor && !(there && hexOf(there.figure) === hex))
      onChange(withNewFigure(draft, side, standing(stamp, hex)));
    else if (picked && isFloor && !there) onChange(withFigure(draft, chosen, standing(picked, hex)));
    else if (!stamp) setChosen(there && !(chosen && isAt(there, chosen)) ? there : undefined);
  };
  const paint = (hexes: readonly Hex[]): void => {
    if (CLICKED.includes(tool)) click(hexes[0] ?? 0);
    else if (tool !== 'erase') onChange(painted(draft, map, hexes, tool === 'entrance' ? side : tool));
    else
      onChange(
        without(
          draft,
          pieces.filter(({ covers }) => covers.some((hex) => hexes.includes(hex))),
        ),
      );
  };
  const board = (
    <PaintBoard tiling={tiling} cursor={cursor} drags={!CLICKED.includes(tool)} onCursor={setCursor} onPaint={paint}>
      <Ground map={map} tiling={tiling} />
      {pieces.map((piece, index) => (
        <Counter key={index} {...{ piece, map, tiling }} chosen={chosen !== undefined && isAt(piece, chosen)} />
      ))}
    </PaintBoard>
  );
  const mapPanel = (
    <>
      {(stamp || tool === 'entrance') && (
        <Select
          label="For the side"
          choices={draft.sides.map(({ name }, index) => ({ value: String(index), label: `${index + 1}: ${name}` }))}
          value={String(side)}
          onChange={(value) => setSide(Number(value))}
        />
      )}
      {tool === 'monster' && (
        <Select
          label="Monster"
          choices={monsters.map(({ id, name }) => ({ value: id, label: name }))}
          value={String(stamp?.monster)}
          onChange={(monster) => setStamps({ ...stamps, monster: { monster } })}
        />
      )}
      {stamp && (
        <FigurePanel
          {...{ ui, map, side }}
          figure={stamp}
          onChange={(next) => setStamps({ ...stamps, [tool]: next })}
        />
      )}
      {picked && (
        <FigurePanel
          {...{ ui, map }}
          side={chosen.side}
          figure={picked}
          onChange={(next) => onChange(withFigure(draft, chosen, next))}
        >
          {hexOf(picked) !== undefined && (
            <Button onPress={() => onChange(withFigure(draft, chosen, standing(picked)))}>Start at its entrance</Button>
          )}
        </FigurePanel>
      )}
      <div className="editor-part">
        <Select
          label="Start from a printed map"
          choices={[
            { value: '', label: map.name },
            ...Object.entries(maps).map(([value, { name }]) => ({ value, label: name })),
          ]}
          value=""
          onChange={(id) => onChange(withTopKey(draft, 'map', id))}
        />
      </div>
    </>
  );
  const onChoose = (next: string): void => {
    setTool(next);
    setChosen(undefined);
  };
  const names = pieces.map(({ name, figure }) => name ?? figure.name);
  const named = draft.sides.flatMap(({ figures }) => figures.map(({ figure }) => !figure.count && figure.name));
  return (
    <Workbench
      {...editing}
      {...{ board, mapPanel }}
      toolbox={{ tools: toolsFor(ui.module.id), chosen: tool, onChoose }}
      victory={<Victory {...editing} names={[...names, ...named]} />}
    />
  );
}

export function ArenaEditor(props: MapEditorProps): ReactNode {
  const { ui, draft } = props;
  const given = valueAt(draft.rest, ['map']);
  const map = useMemo(() => arenaOf(ui, given), [ui, given]);
  return map ? <ArenaBench {...props} map={map} /> : <Workbench {...props} />;
}
