import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ScenarioSummary } from '../../../protocol/api.ts';
import { gameCards, type GameCard } from '../../games/index.ts';
import { loadGameUi } from '../../games/use-game-ui.ts';
import { api } from '../../shell/api.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { Medallion } from '../../widgets/Medallion.tsx';
import { startTable } from '../openings.ts';
import { againstComputer } from '../players.ts';
import './GameTile.css';

async function quickStart({ id }: GameCard, scenario: string): Promise<void> {
  const [scenarios] = await Promise.all([api<ScenarioSummary[]>('GET', '/scenarios'), loadGameUi(id)]);
  const sideCount = scenarios.find((summary) => summary.id === scenario)?.sideNames.length ?? 2;
  await startTable({ scenario, players: againstComputer(sideCount) });
}

export function GameTile({ card }: { readonly card: GameCard }): ReactNode {
  const starting = useTask();
  const { lesson } = card;
  return (
    <article className="game-tile paper" aria-label={card.title}>
      <div className="game-tile-art">
        <Medallion icon={card.icon} side={gameCards.indexOf(card) + 1} />
      </div>
      <div className="game-tile-text">
        <h3>{card.title}</h3>
        <p>{card.blurb}</p>
        <div className="actions">
          <Button primary onPress={() => starting.run(() => quickStart(card, card.quickStart))}>
            {starting.busy ? 'Starting…' : 'Quick start'}
          </Button>
          {lesson && (
            <span className="press game-tile-lesson">
              <Button onPress={() => starting.run(() => quickStart(card, lesson))}>Teach me</Button>
            </span>
          )}
          <Link className="button" href={`/games/${card.id}/new`}>
            Set up a game
          </Link>
        </div>
        <div className="game-tile-links">
          <Link href={`/games/${card.id}/roster`}>Roster and careers</Link>
          <Link href={`/games/${card.id}/reference`}>Reference</Link>
        </div>
      </div>
      <FailureDialog title="The game could not start" task={starting} />
    </article>
  );
}
