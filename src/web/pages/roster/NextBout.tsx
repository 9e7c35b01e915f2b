import type { ReactNode } from 'react';
import skull from '~icons/death-skull';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { Challenge, GameUi } from '../../games/game-ui.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { Icon } from '../../widgets/Icon.tsx';
import { startTable } from '../openings.ts';
import { draftOf, tableOf } from '../setup/draft.ts';
import './NextBout.css';

interface NextBoutProps {
  readonly ui: GameUi;
  readonly entry: RosterEntry;
  readonly challenges: readonly Challenge[];
}

export function NextBout({ ui, entry, challenges }: NextBoutProps): ReactNode {
  const starting = useTask();
  const roster = [{ side: 0, entry: 0, rosterId: entry.id }];
  return (
    <section aria-label="Next bout">
      <h2 className="caption">Next bout</h2>
      <div className="challenges">
        {challenges.map(({ opponent, description, danger, stakes, scenario }, rank) => {
          const draft = draftOf(scenario);
          return (
            <article key={rank} className="paper challenge" aria-label={opponent}>
              <h3>
                {danger}
                <span>
                  {challenges.map((_, pip) => (
                    <span key={pip} className={pip <= rank ? 'challenge-pip lit' : 'challenge-pip'}>
                      <Icon path={skull} />
                    </span>
                  ))}
                </span>
              </h3>
              {draft.sides[1]?.figures.map(({ figure }, place) => (
                <ui.figures.Card key={place} figure={figure} side={1} />
              ))}
              <p className="challenge-description">{description}</p>
              <p className="challenge-stakes">{stakes}</p>
              <Button primary onPress={() => starting.run(() => startTable({ ...tableOf(draft), roster }))}>
                Fight {opponent}
              </Button>
            </article>
          );
        })}
      </div>
      <FailureDialog title="The bout could not start" task={starting} />
    </section>
  );
}
