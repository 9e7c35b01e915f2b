import { useEffect, useLayoutEffect } from 'react';
import type { GameUi } from '../games/game-ui.ts';
import { durationOf } from './pace.ts';
import { type Happening, nextShowing, type Sitting } from './sitting.ts';

/** Shows the queued steps one after another, each for as long as the game asks. */
export function usePlayback(
  ui: GameUi,
  sitting: Sitting,
  dispatch: (happening: Happening) => void,
  { pace, paused }: { pace: number; paused: boolean },
): void {
  // Before the browser paints, so that no blank moment comes between two steps.
  useLayoutEffect(() => {
    if (paused || sitting.lingering || sitting.queue.length === 0) return;
    dispatch(nextShowing(sitting, (frame) => pace > 0 && durationOf(ui, frame.events) > 0));
  }, [ui, sitting, dispatch, pace, paused]);

  const { lingering, shown } = sitting;
  useEffect(() => {
    if (!lingering) return undefined;
    const timer = setTimeout(() => dispatch({ type: 'lingered' }), durationOf(ui, shown.events) * pace);
    return () => clearTimeout(timer);
  }, [ui, lingering, shown, dispatch, pace]);
}
