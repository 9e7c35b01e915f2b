import type { ReactNode } from 'react';
import entry from '~icons/entry-door';
import flag from '~icons/flying-flag';
import quill from '~icons/quill-ink';
import { toId } from '../../../core/names.ts';
import { cellUnder } from '../../../dungeon/drawing/geometry.ts';
import { type Dungeon, pointOf, terrainAt } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import { centerOf, DungeonDrawing, Prop, SQUARE, squaresPath, Token } from '../../widgets/dungeon/index.ts';
import type { Tiling } from '../PaintBoard.tsx';
import type { Thing } from './key.ts';
import type { DungeonKit } from './kit.ts';

export function tilingOf(map: Dungeon, things: readonly Thing[]): Tiling {
  return {
    bounds: { x: 0, y: 0, width: map.width * SQUARE, height: map.height * SQUARE },
    pitch: SQUARE,
    placeAt: (point) => cellUnder(point, map),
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

function ThingMark({ kit, thing }: { readonly kit: DungeonKit; readonly thing: Thing }): ReactNode {
  const { kind, at, written } = thing;
  if (at === undefined) return null;
  if (kind !== 'monster') {
    return <Prop at={at} icon={kit.things[kind]?.icon ?? ''} look={kind === 'trap' ? 'danger' : undefined} />;
  }
  const count = Number(valueAt(written, ['count']));
  const icon = kit.monsterIcon(toId(String(valueAt(written, ['monster']))));
  return <Token at={at} side={1} icon={icon} badge={count > 1 ? count : undefined} />;
}

interface KeyedDrawingProps {
  readonly kit: DungeonKit;
  readonly map: Dungeon;
  readonly things: readonly Thing[];
}

/** The map as its referee sees it, on squared paper. */
export function KeyedDrawing({ kit, map, things }: KeyedDrawingProps): ReactNode {
  return (
    <>
      <path className="editor-grid" d={gridOf(map)} />
      <DungeonDrawing map={map} />
      {map.notes.map(({ at }, index) => (
        <Prop key={index} at={at} icon={quill} look="spent" />
      ))}
      {map.start !== undefined && <Token at={map.start} side={0} icon={entry} />}
      {map.goal !== undefined && <Prop at={map.goal} icon={flag} />}
      {things.map((thing) => (
        <ThingMark key={`${thing.at} ${thing.entry} ${thing.kind} ${thing.member}`} kit={kit} thing={thing} />
      ))}
    </>
  );
}
