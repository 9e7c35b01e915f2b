import { useEffect, useEffectEvent, useState } from 'react';
import { type Cell, cellAt, type Dungeon, xOf, yOf } from '../../../dungeon/index.ts';

const WAYS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TAKES_ARROWS =
  'input, textarea, select, [role=dialog], [role=menu], [role=log], [tabindex="0"]:not(button, .dungeon-spot)';

interface CursorUse {
  readonly map: Dungeon;
  readonly origin: Cell | undefined;
  onMove(cell: Cell | undefined): void;
  /** Absent while the board takes no choice. */
  onChoose?(cell: Cell): void;
}

/** The arrow keys move a cursor out from `origin`, Enter or Space chooses its square, and Escape puts it away. */
export function useCursor({ map, origin, onMove, onChoose }: CursorUse): Cell | undefined {
  const [cursor, setCursor] = useState<Cell>();
  const moveTo = (cell: Cell | undefined): void => {
    setCursor(cell);
    onMove(cell);
  };
  const press = useEffectEvent((event: KeyboardEvent): void => {
    if (!onChoose || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    const focused =
      event.target instanceof HTMLElement || event.target instanceof SVGElement ? event.target : undefined;
    if (focused?.closest(TAKES_ARROWS)) return;
    const way = WAYS[event.key];
    if (way) {
      const from = cursor ?? origin ?? map.start ?? 0;
      const within = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
      moveTo(cellAt(within(xOf(from) + way[0], map.width), within(yOf(from) + way[1], map.height)));
      focused?.blur();
    } else if (cursor !== undefined && ['Enter', ' ', 'Escape'].includes(event.key) && focused === document.body) {
      moveTo(undefined);
      if (event.key !== 'Escape') onChoose(cursor);
    } else return;
    event.preventDefault();
  });
  useEffect(() => {
    const putAway = (): void => setCursor(undefined);
    // Captured, so that Enter chooses the square before it can give the question's sensible answer.
    window.addEventListener('keydown', press, true);
    window.addEventListener('pointerdown', putAway, true);
    return () => {
      window.removeEventListener('keydown', press, true);
      window.removeEventListener('pointerdown', putAway, true);
    };
  }, []);
  return onChoose && cursor;
}
