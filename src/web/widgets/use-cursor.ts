import { useEffect, useEffectEvent, useState } from 'react';

/** A square or a hex. */
type Cell = number;

const WAYS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const TAKES_ARROWS =
  'input, textarea, select, [role=dialog], [role=menu], [role=log], [tabindex="0"]:not(button, .dungeon-spot)';

interface CursorUse {
  readonly origin: Cell;
  step(from: Cell, across: number, down: number): Cell;
  onMove(cell: Cell | undefined): void;
  /** Absent while the board takes no choice. */
  onChoose?(cell: Cell): void;
}

/** The arrow keys move a cursor out from `origin`, Enter or Space chooses its square, and Escape puts it away. */
export function useCursor({ origin, step, onMove, onChoose }: CursorUse): Cell | undefined {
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
      moveTo(step(cursor ?? origin, ...way));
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
