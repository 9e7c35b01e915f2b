import type { ReactNode } from 'react';
import type { DelvingAction } from '../../../../games/delving/index.ts';
import { useControls } from '../controls.ts';

interface OrderChipProps {
  readonly action: DelvingAction;
  readonly pressed: boolean;
  readonly children: ReactNode;
}

/** A standing order to a ship or a flight. One that is refused says why when it is pressed. */
export function OrderChip({ action, pressed, children }: OrderChipProps): ReactNode {
  const { act, refusal, revise } = useControls();
  const why = refusal(action);
  return (
    <button
      type="button"
      aria-pressed={pressed}
      aria-disabled={why !== undefined}
      title={why}
      onClick={() => act(action) || revise({ note: why })}
    >
      {children}
    </button>
  );
}
