/** The figures on the editor's map. */
import type { ReactNode } from 'react';
import type { FigureDocument } from '../../../core/module.ts';
import { valueAt } from '../../../formats/checking.ts';
import type { ArenaMap, ArenaSetup } from '../../../games/arena/state.ts';
import { footprint, type Hex } from '../../../hex/index.ts';
import { figureIcon } from '../../games/arena/icons.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { type Draft, scenarioOf } from '../../pages/setup/draft.ts';
import { translation } from '../../widgets/dungeon/index.ts';
import { Glyph } from '../../widgets/Glyph.tsx';
import { sideColor } from '../../widgets/side-color.ts';
import type { Tiling } from '../PaintBoard.tsx';
import { type FigurePlace, hexOf } from './edits.ts';

export interface Piece extends FigurePlace {
  readonly figure: FigureDocument;
  readonly name?: string;
  readonly hex: Hex;
  readonly facing?: number;
  readonly covers: readonly Hex[];
}

/** Where the game would stand everyone. While the scenario has a fault, only those who have been placed are known. */
export function piecesOf({ module }: GameUi, draft: Draft): Piece[] {
  const setup = module.scenarioSchema.safeParse(scenarioOf(draft)).data?.setup as ArenaSetup | undefined;
  if (setup) {
    return setup.figures.map(({ side, origin, hex, facing, sheet: { name, size } }) => {
      const entry = origin?.entry ?? 0;
      const covers = footprint(size, facing).body.map((offset) => hex + offset);
      return { side, entry, figure: draft.sides[side]?.figures[entry]?.figure ?? {}, name, hex, facing, covers };
    });
  }
  return draft.sides.flatMap(({ figures }, side) =>
    figures.flatMap(({ figure }, entry) => {
      const hex = hexOf(figure);
      const facing = valueAt(figure, ['facing']) as number | undefined;
      return hex === undefined ? [] : { side, entry, figure, hex, facing, covers: [hex] };
    }),
  );
}

interface CounterProps {
  readonly piece: Piece;
  readonly map: ArenaMap;
  readonly tiling: Tiling;
  readonly chosen: boolean;
}

export function Counter({
  piece: { side, figure, hex, facing, covers },
  map,
  tiling,
  chosen,
}: CounterProps): ReactNode {
  return (
    <>
      {covers.length > 1 && <path d={tiling.outline(covers)} fill={sideColor(side)} opacity="0.4" />}
      <g transform={translation(tiling.centerOf(hex))} fill="#fff">
        {facing !== undefined && (
          <path className="editor-facing" d="M14-9L25 0L14 9z" transform={`rotate(${60 * (facing - map.east)})`} />
        )}
        <circle r="17" fill={sideColor(side)} />
        <Glyph path={figureIcon(figure)} size={24} />
        {chosen && <circle className="editor-chosen" r="18" />}
      </g>
    </>
  );
}
