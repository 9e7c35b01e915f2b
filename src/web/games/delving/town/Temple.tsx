import type { ReactNode } from 'react';
import { amount, membersOf, TEMPLE, type TempleService } from '../../../../games/delving/index.ts';
import { ActionButton } from '../answers.tsx';
import { payerIn, useControls } from '../controls.ts';

export function Temple(): ReactNode {
  const controls = useControls();
  const { view } = controls;
  return (
    <ul className="delving-rows">
      {(Object.keys(TEMPLE) as TempleService[]).map((service) => {
        const { name, gold, needs } = TEMPLE[service];
        const needy = membersOf(view).filter((member) => needs(member, view.record.minute));
        return (
          <li key={service}>
            <span>
              {name}
              <small>{amount(gold)} gp</small>
            </span>
            {needy.map(({ id, name: who }) => (
              <ActionButton key={id} action={{ type: 'temple', member: id, service, ...payerIn(controls) }}>
                For {who}
              </ActionButton>
            ))}
            {needy.length === 0 && <small>Nobody needs it.</small>}
          </li>
        );
      })}
    </ul>
  );
}
