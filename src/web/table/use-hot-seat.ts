import { useEffect, useState } from 'react';
import type { Side } from '../../core/game.ts';
import { nextSeat, type Sitting } from './sitting.ts';
import type { Connection } from './use-connection.ts';

/** The table is hidden until this side's player has the screen. */
interface HandOver {
  readonly side: Side;
  accept(): void;
}

/** Looks through whichever of this connection's sides is asked: at once, or after a hand-over if there are secrets. */
export function useHotSeat(
  sitting: Sitting,
  { lost, send }: Connection,
  { hasSecrets, refereeing }: { hasSecrets: boolean; refereeing: boolean },
): HandOver | undefined {
  const [atScreen, setAtScreen] = useState<Side>();
  const next = nextSeat(sitting, refereeing);
  const side = next ?? sitting.viewer;
  const guarded =
    hasSecrets && sitting.sides.length > 1 && side !== 'referee' && sitting.table.shared?.role !== 'referee';
  const ready = !lost && !sitting.sending && sitting.refusal === undefined && (!guarded || atScreen === next);

  useEffect(() => {
    if (ready && next !== undefined) send({ type: 'sit', side: next });
  }, [ready, next, send]);

  if (!guarded || typeof side !== 'number' || sitting.standing.status.kind === 'over') return undefined;
  return next === undefined && atScreen === side ? undefined : { side, accept: () => setAtScreen(side) };
}
