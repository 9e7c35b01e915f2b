import { type ReactNode, useState } from 'react';
import type { CavernAction } from '../../../games/cavern/actions.ts';
import type { CavernView } from '../../../games/cavern/state.ts';
import { Button } from '../../widgets/Button.tsx';

/** The player's hold on the game. */
export interface Controls {
  readonly view: CavernView;
  refusal(action: CavernAction): string | undefined;
  act(action: CavernAction): void;
}

interface ActionButtonProps {
  readonly controls: Controls;
  readonly action: CavernAction;
  readonly primary?: boolean;
  readonly children: ReactNode;
}

/** A finger cannot hover, so pressing it while it is refused spells out the reason. */
export function ActionButton({ controls, action, primary, children }: ActionButtonProps): ReactNode {
  const refusal = controls.refusal(action);
  const [shown, setShown] = useState<string>();
  return (
    <>
      <span onClick={() => setShown(refusal)}>
        <Button primary={primary} refusal={refusal} onPress={() => controls.act(action)}>
          <span>{children}</span>
        </Button>
      </span>
      {refusal !== undefined && shown === refusal && (
        <small className="cavern-refusal" role="alert">
          {refusal}
        </small>
      )}
    </>
  );
}
