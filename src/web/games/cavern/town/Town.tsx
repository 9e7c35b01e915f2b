import type { ReactNode } from 'react';
import { POINTS_PER_ADVANCE } from '../../../../games/cavern/data/classes.ts';
import type { Model } from '../../../../games/cavern/state.ts';
import type { Controls } from '../ActionButton.tsx';
import { ModelSheet } from '../heroes/ModelSheet.tsx';
import { Advancement, pointsHeld } from './Advancement.tsx';
import { Shop } from './Shop.tsx';
import './Town.css';

interface TownProps {
  readonly controls: Controls;
  readonly hero: Model | undefined;
  onSelect(hero: Model): void;
}

/** Between crawls: the next one's hook, then one hero at a time, to equip and advance. */
export function Town({ controls, hero, onSelect }: TownProps): ReactNode {
  const { view } = controls;
  const { chapter, title, hook, task, reward } = view.quest;
  return (
    <div className="cavern-town" role="region" aria-label="Town" tabIndex={0}>
      <article className="paper cavern-hook">
        <span className="caption">{chapter ?? 'The next crawl'}</span>
        <h2>{title}</h2>
        <p>{hook}</p>
        <strong>
          {task} The reward is {reward} gs.
        </strong>
      </article>
      <div className="chips" role="group" aria-label="Hero">
        {view.models.map((model) => (
          <button key={model.id} type="button" aria-pressed={model.id === hero?.id} onClick={() => onSelect(model)}>
            {model.name}
            {pointsHeld(view, model) >= POINTS_PER_ADVANCE && ' · can advance'}
          </button>
        ))}
      </div>
      {hero && (
        <div className="cavern-town-columns">
          <div>
            <Advancement controls={controls} hero={hero} />
            <ModelSheet controls={controls} model={hero} own />
          </div>
          <Shop controls={controls} hero={hero} />
        </div>
      )}
    </div>
  );
}
