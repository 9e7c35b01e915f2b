import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import { gearOf, HELP, heroesOf, LEAST_OFFER } from '../../../../games/delving/index.ts';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';

export function Hiring(): ReactNode {
  const { view } = useControls();
  return (
    <div className="delving-columns">
      <ul className="delving-rows">
        {HELP.map(({ id, name, role, gold, gear }) => (
          <li key={id}>
            <span>
              {capitalized(name)}
              <small>{gear.map((each) => gearOf(each)?.name).join(', ')}</small>
            </span>
            <ActionButton action={{ type: 'hire', help: id }}>
              <span className="visually-hidden">Hire {name}, </span>
              {gold} gp{role !== 'animal' && ' a month'}
            </ActionButton>
          </li>
        ))}
      </ul>
      <div className="delving-stack">
        <h3>Heroes</h3>
        <div className="actions">
          <ActionButton action={{ type: 'roll-hero' }} />
          <ActionButton action={{ type: 'roll-party' }} />
        </div>
        <h3>Retainers</h3>
        <p className="muted">
          A retainer has a class, gains levels, and wants at least {LEAST_OFFER} gp to take service.
        </p>
        <div className="actions">
          {heroesOf(view).map(({ id, name }) => (
            <ActionButton key={id} action={{ type: 'seek-retainer', figure: id }}>
              Seek one for {name}
            </ActionButton>
          ))}
        </div>
      </div>
    </div>
  );
}
