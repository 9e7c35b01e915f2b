import { useState } from 'react';
import type { Edict, Piece, Spot } from '../../../core/edict.ts';
import type { Side } from '../../../core/game.ts';
import type { FigureDocument } from '../../../core/module.ts';
import type { Sitting } from '../sitting.ts';
import type { Connection } from '../use-connection.ts';

/** A figure that waits for the referee to say where it goes. */
export type Placing = { readonly piece: Piece } | { readonly side: Side; readonly figure: FigureDocument };

export interface Tools {
  readonly isOpen: boolean;
  readonly placing: Placing | undefined;
  readonly pickSpot: ((spot: Spot) => void) | undefined;
  open(): void;
  close(): void;
  place(placing: Placing | undefined): void;
  issue(edict: Edict): void;
}

export function useTools(sitting: Sitting, { send, dispatch }: Connection): Tools {
  const [wanted, setWanted] = useState(false);
  const [placing, place] = useState<Placing>();
  const denied = sitting.refusal !== undefined && sitting.viewer !== 'referee';
  const isOpen = wanted && !denied && sitting.standing.status.kind !== 'over';
  if (wanted && !isOpen) setWanted(false);

  // A figure stays in hand until its place is accepted, so that a slip costs one click.
  const [issued, setIssued] = useState(false);
  if (issued && !sitting.sending) {
    setIssued(false);
    if (sitting.refusal === undefined) place(undefined);
  }

  function issue(edict: Edict): void {
    if (!sitting.sending) setIssued(send({ type: 'edict', ticket: sitting.standing.ticket, edict }));
  }

  function pickSpot(spot: Spot): void {
    if (placing)
      issue(
        'piece' in placing
          ? { type: 'move', figure: placing.piece.id, to: spot }
          : { type: 'add', ...placing, at: spot },
      );
  }

  function toggle(on: boolean): void {
    dispatch({ type: 'dismiss' });
    if (on && !sitting.company) send({ type: 'open-tools' });
    place(undefined);
    setWanted(on);
  }

  return {
    isOpen,
    placing,
    place,
    issue,
    pickSpot: isOpen && placing ? pickSpot : undefined,
    open: () => toggle(true),
    close: () => toggle(false),
  };
}
