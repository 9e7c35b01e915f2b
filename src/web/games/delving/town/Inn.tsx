import type { ReactNode } from 'react';
import { counted } from '../../../../core/words.ts';
import { amount, daysToHeal, type TownView } from '../../../../games/delving/index.ts';
import { Scores } from '../../../widgets/Scores.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Entry, numbered } from '../Entry.tsx';
import { Goal } from '../party/Journal.tsx';

export function Inn(): ReactNode {
  const { view } = useControls();
  const { rumours, estates, site } = view.place as TownView;
  const { expeditions, goldRecovered, deepest, fallen } = view.record;
  const days = daysToHeal(view);
  return (
    <>
      <p className="delving-prose">
        {site ? view.campaign?.dungeon : 'The wilderness'} is waiting. Treasure brought home is worth far more
        experience than anything slain for it.
      </p>
      <Goal />
      {expeditions > 0 && (
        <Scores
          scores={[
            ['expeditions', expeditions],
            ['gold won', amount(goldRecovered)],
            ['deepest level', deepest],
          ]}
        />
      )}
      <h3>Rumours</h3>
      {rumours.length === 0 && <p className="muted">None heard yet. Not all of them are true.</p>}
      {rumours.map((rumour, index) => (
        <p key={index} className="delving-prose">
          {rumour}
        </p>
      ))}
      <div className="actions">
        <ActionButton action={{ type: 'ask-rumours', from: 'barkeep' }} />
        <ActionButton action={{ type: 'ask-rumours', from: 'taproom' }} />
      </div>
      <h3>Beds</h3>
      <div className="actions">
        <ActionButton action={{ type: 'lodge' }}>
          Rest until healed{days > 0 && `, ${counted(days, 'day')}`}
        </ActionButton>
        <Entry
          label="Nights"
          verb="Stay"
          initial="1"
          actionFor={numbered(360, (nights) => ({ type: 'lodge', days: nights }))}
        />
      </div>
      {fallen.length + estates.length > 0 && <h3>The fallen</h3>}
      {fallen.map(({ name, title, cause, day }, index) => (
        <p key={index}>
          <strong>{name}</strong>, {title.toLowerCase()}. Day {day}: {cause}.
        </p>
      ))}
      {estates.map(({ heir, of, gold }, index) => (
        <p key={index}>
          {amount(gold)} gp wait for {heir}, heir of {of}: the next hero rolled.
        </p>
      ))}
    </>
  );
}
