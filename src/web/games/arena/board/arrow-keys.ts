import { useEffect, useEffectEvent } from 'react';
import type { Point } from '../../../widgets/PanZoom.tsx';
import { HEX_RADIUS } from './projection.ts';

const WAYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Calls `onArrow` for a bare arrow key that no control has a use for. It returns whether it used the key. */
export function useArrowKeys(onArrow: (way: Point) => boolean): void {
  const press = useEffectEvent(onArrow);
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const way = WAYS[event.key];
      if (!way || event.defaultPrevented || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
      const focused = event.target instanceof HTMLElement ? event.target : undefined;
      if (focused?.closest('input, textarea, select, [role=dialog], [role=log], [tabindex="0"]:not(button)')) return;
      if (!press(way)) return;
      event.preventDefault();
      // Enter must now accept the choice, not press whichever button had the focus.
      if (focused === document.activeElement) focused.blur();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, []);
}

/** The point that an arrow key leads to. Across the grain two are as near, and it zigzags to hold its line. */
export function nearestToward<T extends Point>(from: Point, way: Point, points: readonly T[]): T | undefined {
  const axis = way.x === 0 ? { x: 0, y: 1 } : { x: 1, y: 0 };
  const row = Math.round((from.x * axis.x + from.y * axis.y) / (1.5 * HEX_RADIUS));
  const lean = row % 2 === 0 ? 0.01 : -0.01;
  const costs = points.flatMap((point) => {
    const [x, y] = [point.x - from.x, point.y - from.y];
    const along = x * way.x + y * way.y;
    const across = x * axis.y + y * axis.x;
    return along > 1 ? { point, cost: along + 1.5 * Math.abs(across) + lean * across } : [];
  });
  return costs.sort((one, other) => one.cost - other.cost)[0]?.point;
}
