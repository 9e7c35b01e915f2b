import { type ReactNode, useState } from 'react';
import type { ArenaView } from '../../../../games/arena/state.ts';
import { Switch } from '../../../widgets/fields.tsx';
import { ForceCard, ForceGroup } from '../../../widgets/ForceCard.tsx';
import type { TableProps } from '../../game-ui.ts';
import { iconOf } from '../icons.ts';
import type { CardLine, Posed } from '../kit.ts';

interface ForcesProps {
  readonly view: ArenaView;
  readonly sides: TableProps['sides'];
  readonly lines: readonly CardLine[];
  readonly posed: Posed | undefined;
}

/** With more figures than this, only the one whose decision it is has its full card. */
const MOST_FULL_CARDS = 8;

/** A card for every figure. Clicking one chooses it, as clicking its counter would. */
export function Forces({ view, sides, lines, posed }: ForcesProps): ReactNode {
  const [detailed, setDetailed] = useState(false);
  const crowded = view.figures.length > MOST_FULL_CARDS;
  const groups = sides.map(({ name, player }, side) => (
    <ForceGroup key={side} name={name} player={player} own={side === view.viewer}>
      {view.figures
        .filter((figure) => figure.side === side && figure.status !== 'vanished')
        .map((figure) => (
          <ForceCard
            key={figure.id}
            name={figure.sheet.name}
            icon={iconOf(figure)}
            side={side}
            gauge={{ label: 'ST', value: figure.st, max: figure.sheet.st }}
            lines={lines.flatMap((line) => line(view, figure) ?? [])}
            selected={figure.id === posed?.figure}
            compact={crowded && !detailed && figure.id !== posed?.figure}
            out={figure.status !== 'fighting'}
            onSelect={posed?.spots?.find((spot) => spot.figure === figure.id)?.choose}
          />
        ))}
    </ForceGroup>
  ));
  return (
    <>
      {groups}
      {crowded && <Switch label="Show every card in full" value={detailed} onChange={setDetailed} />}
    </>
  );
}
