/** What the steps of casting a spell share. */
import type { ReactNode } from 'react';
import type { Spell } from '../../../../games/arena/magic/spell.ts';
import type { CastAction } from '../../../../games/arena/magic/state.ts';
import { Button } from '../../../widgets/Button.tsx';
import type { Acting } from '../kit.ts';

export type Given = Acting<CastAction>;
/** With only a `spell`, its form is being chosen. */
export type Draft = { readonly spell?: Spell; readonly action?: CastAction };
export type Change = (draft: Draft) => void;

export function otherSpell(change: Change): ReactNode {
  return (
    <Button hotkey="Escape" onPress={() => change({})}>
      Other spell
    </Button>
  );
}
