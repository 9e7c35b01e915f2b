import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import type { Edition } from '../../../../games/arena/edition.ts';
import type { ArenaFigureDocument } from '../../../../games/arena/setup/figure-document.ts';
import { monsterOf, raceOf } from '../../../../games/arena/setup/sheet.ts';
import { Medallion } from '../../../widgets/Medallion.tsx';
import { figureIcon } from '../icons.ts';
import './FigureCard.css';
import { gearName } from './words.ts';

interface FigureCardProps {
  readonly edition: Edition;
  readonly figure: ArenaFigureDocument;
  readonly side?: number;
}

export function FigureCard({ edition, figure, side }: FigureCardProps): ReactNode {
  const { appraise, advanceRefusal } = edition.creation;
  const { sheet, ready, slung, adjDx, ma, stops } = appraise(figure);
  const kind = (monsterOf(edition.tables, figure) ?? raceOf(edition.tables, figure)).name;
  const inHand = [sheet.natural ?? [], ...ready].flat().map(gearName);
  const gear = [...(inHand.length > 0 ? inHand : ['Bare hands']), sheet.armor?.name ?? []].flat().join(', ');
  const { count = 1, experience = 0 } = figure;
  return (
    <div className="figure-card">
      <Medallion icon={figureIcon(figure)} side={side} />
      <div>
        <div className="figure-card-name">
          <strong>
            {sheet.name}
            {count > 1 && ` × ${count}`}
          </strong>
          {kind !== sheet.name && <span className="muted">{kind}</span>}
          {experience > 0 && (
            <span className={advanceRefusal(figure) ? 'figure-card-xp' : 'figure-card-xp ripe'}>{experience} XP</span>
          )}
        </div>
        <div>
          ST {sheet.st} · DX {sheet.dx}
          {adjDx !== sheet.dx && ` (${adjDx})`} · MA {ma} · stops {stops}
        </div>
        <div className="muted">
          {capitalized(gear.toLowerCase())}
          {slung.length > 0 && `; carries ${slung.map(({ name }) => name.toLowerCase()).join(', ')}`}
        </div>
      </div>
    </div>
  );
}
