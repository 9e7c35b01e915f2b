import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import type { Edition } from '../../../../games/arena/edition.ts';
import type { ArenaFigureDocument } from '../../../../games/arena/setup/figure-document.ts';
import { monsterOf, raceOf } from '../../../../games/arena/setup/sheet.ts';
import { FigureSummary } from '../../../widgets/FigureSummary.tsx';
import { figureIcon } from '../icons.ts';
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
  const carried = slung.length > 0 ? `; carries ${slung.map(({ name }) => name.toLowerCase()).join(', ')}` : '';
  const dx = adjDx === sheet.dx ? sheet.dx : `${sheet.dx} (${adjDx})`;
  const known = (sheet.spells ?? []).map((id) => edition.magic?.spells.get(id)?.name ?? id);
  const spells = known.length > 0 ? [known.join(', ')] : [];
  return (
    <FigureSummary
      icon={figureIcon(figure)}
      side={side}
      name={sheet.name}
      count={figure.count}
      kind={kind}
      experience={figure.experience}
      ripe={!advanceRefusal(figure)}
      lines={[
        `ST ${sheet.st} · DX ${dx}${edition.magic ? ` · IQ ${sheet.iq}` : ''} · MA ${ma} · stops ${stops}`,
        capitalized(gear.toLowerCase()) + carried,
        ...spells,
      ]}
    />
  );
}
