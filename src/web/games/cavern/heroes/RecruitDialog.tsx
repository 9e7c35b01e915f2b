import { type ReactNode, useState } from 'react';
import type { FigureDocument } from '../../../../core/module.ts';
import { replacementFor } from '../../../../games/cavern/heroes/recruits.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Dialog } from '../../../widgets/Dialog.tsx';
import type { Controls } from '../ActionButton.tsx';
import { Builder } from './Builder.tsx';

export function RecruitDialog({ controls, onClose }: { readonly controls: Controls; onClose(): void }): ReactNode {
  const [hero, setHero] = useState<FigureDocument>(() => replacementFor(controls.view));
  const action = { type: 'recruit', hero } as const;
  const refusal = controls.refusal(action);
  const footer = (
    <>
      <span className="refusal" role="alert">
        {refusal}
      </span>
      <Button onPress={onClose}>Cancel</Button>
      <Button primary refusal={refusal} onPress={() => controls.act(action)}>
        Join the party
      </Button>
    </>
  );
  return (
    <Dialog title="A new hero" wide footer={footer} onClose={onClose}>
      <Builder figure={hero} veteran={false} recruit onChange={setHero} />
    </Dialog>
  );
}
