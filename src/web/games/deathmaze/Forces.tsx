import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { type Figure, isAdventurer, isAlive, woundsLeft } from '../../../games/deathmaze/figures.ts';
import { type DeathmazeView, MONSTERS, PARTY } from '../../../games/deathmaze/state.ts';
import { ForceCard, ForceGroup } from '../../widgets/ForceCard.tsx';
import type { TableProps } from '../game-ui.ts';
import { iconOf } from './icons.ts';
import type { Handles } from './Ranks.tsx';
import { armsText, attackText } from './words.ts';

interface ForcesProps extends Pick<TableProps, 'sides' | 'viewer'> {
  readonly view: DeathmazeView;
  readonly handles: Handles;
}

function linesOf({ crawl }: DeathmazeView, figure: Figure): string[] {
  if (!isAlive(figure)) return ['Dead'];
  if (!isAdventurer(figure)) return [attackText(figure)];
  const gains = `${figure.thief ? 'Thief · ' : ''}${figure.earned} XP · ${counted(figure.found, 'bezant')}`;
  return crawl ? [armsText(figure), gains] : [armsText(figure)];
}

export function Forces({ view, sides, viewer, handles }: ForcesProps): ReactNode {
  const group = (side: number, figures: readonly Figure[], player: string): ReactNode => (
    <ForceGroup name={sides[side]?.name ?? ''} player={player} own={side === viewer}>
      {figures.map((figure) => (
        <ForceCard
          key={figure.id}
          name={figure.name}
          icon={iconOf(figure)}
          side={side}
          gauge={{ label: 'WP', value: woundsLeft(figure), max: figure.woundPoints }}
          lines={linesOf(view, figure)}
          selected={figure.id === handles.selected}
          out={!isAlive(figure)}
          onSelect={isAlive(figure) ? handles.onFigure?.(figure) : undefined}
        />
      ))}
    </ForceGroup>
  );
  return (
    <>
      {group(PARTY, view.party, sides[PARTY]?.player ?? '')}
      {view.fight && group(MONSTERS, view.fight.monsters, 'the dice')}
    </>
  );
}
