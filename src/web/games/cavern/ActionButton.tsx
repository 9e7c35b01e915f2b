import type { ReactNode } from 'react';
import type { CavernAction } from '../../../games/cavern/actions.ts';
import type { CavernView } from '../../../games/cavern/state.ts';
import { ExplainedButton } from '../../widgets/ExplainedButton.tsx';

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

export function ActionButton({ controls, action, ...button }: ActionButtonProps): ReactNode {
  return <ExplainedButton {...button} refusal={controls.refusal(action)} onPress={() => controls.act(action)} />;
}
