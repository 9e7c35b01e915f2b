import type { ReactNode } from 'react';
import { GOLD_PER_POINT, POINTS_PER_ADVANCE } from '../../../../games/cavern/data/classes.ts';
import { advanceName } from '../../../../games/cavern/heroes/hero.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';
import { ActionButton, type Controls } from '../ActionButton.tsx';

export const pointsHeld = (view: CavernView, { id }: Model): number => view.record.tallies[id]?.points ?? 0;

export function Advancement({ controls, hero }: { readonly controls: Controls; readonly hero: Model }): ReactNode {
  const points = pointsHeld(controls.view, hero);
  const lacking = POINTS_PER_ADVANCE - points;
  const advances = hero.sheet.hero?.advances ?? [];
  return (
    <section className="panel cavern-advancement" aria-label="Advancement">
      <h3>
        Advancement
        <span>
          {points} points · {POINTS_PER_ADVANCE} a roll
        </span>
      </h3>
      {advances.length > 0 && <p className="muted">So far: {advances.map(advanceName).join(', ')}.</p>}
      <div className="actions">
        <ActionButton controls={controls} action={{ type: 'advance', figure: hero.id }} primary>
          Roll to advance
        </ActionButton>
        {lacking > 0 && (
          <ActionButton controls={controls} action={{ type: 'train', figure: hero.id, points: lacking }}>
            Buy {lacking} more for {lacking * GOLD_PER_POINT} gs
          </ActionButton>
        )}
      </div>
    </section>
  );
}
