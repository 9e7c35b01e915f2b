import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Point } from './PanZoom.tsx';

/** The width and height of a board's frame, once it has any. */
export function useSize(frame: RefObject<HTMLElement | null>): Point | undefined {
  const [size, setSize] = useState<Point>();
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const measure = (): void => {
      const [x, y] = [element.clientWidth, element.clientHeight];
      // A small change, as when the question grows a line, must not undo the player's zoom.
      const isNear = (old?: Point): boolean => old !== undefined && old.x === x && Math.abs(old.y - y) < old.y / 6;
      if (x > 0 && y > 0) setSize((old) => (isNear(old) ? old : { x, y }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);
  return size;
}
