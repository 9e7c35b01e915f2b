import { type ReactNode, useMemo } from 'react';
import { type Cell, distance, type Door, groundOf, pointOf, sight } from '../../../../dungeon/index.ts';
import { areaAround } from '../../../../games/cavern/combat/lines.ts';
import { type CavernTypes, type Model, PARTY } from '../../../../games/cavern/state.ts';
import { DungeonBoard, type Tint, Token, Trail } from '../../../widgets/dungeon/index.ts';
import { SumCard } from '../../../widgets/SumCard.tsx';
import type { TableProps } from '../../game-ui.ts';
import { timelineOf } from '../../timeline.ts';
import { sheetIcon } from '../icons.ts';
import type { Posed } from '../questions/asking.tsx';
import { aimOf } from '../questions/labels.ts';
import { squareOf } from '../questions/places.ts';
import type { Plan } from '../questions/plans.ts';
import { sumOfPlan } from '../questions/sums.ts';
import { Happenings, placeOf } from './Happenings.tsx';
import { Pieces } from './Pieces.tsx';
import { duration } from './timeline.ts';

interface BoardProps extends Pick<TableProps<CavernTypes>, 'view' | 'shown' | 'pickSpot'> {
  readonly posed: Posed | undefined;
  readonly plan: Plan | undefined;
  readonly model: Model | undefined;
  onPoint(at: Cell | Door | undefined): void;
}

/** Marks what a plan is aimed at. */
function aimTints(view: BoardProps['view'], plan: Plan | undefined): Tint[] {
  const at = plan && aimOf(view, plan.action);
  if (at === undefined || !plan || ['move', 'march'].includes(plan.action.type)) return [];
  const bursts = plan.action.type === 'breathe' || (plan.action.type === 'cast' && plan.action.at !== undefined);
  return [
    bursts
      ? { look: 'danger', cells: areaAround(view, squareOf(at)), legend: 'burns friend and foe' }
      : { look: 'own', cells: [squareOf(at)] },
  ];
}

export function Board({ view, shown, pickSpot, posed, plan, model, onPoint }: BoardProps): ReactNode {
  const { map, models, setFight, quest } = view;
  const beats = timelineOf(shown.events, duration);
  const lit = useMemo(
    () =>
      setFight ? undefined : models.filter(({ home }) => home === PARTY).flatMap(({ at }) => sight(groundOf(map), at)),
    [map, models, setFight],
  );
  const actor = shown.events
    .map((event) => ('who' in event && !Array.isArray(event.who) ? placeOf(view, event.who as Model) : undefined))
    .find((at) => at !== undefined);
  const focus = model?.at ?? actor ?? models[0]?.at;
  const [nearestFoe] = models
    .filter(({ side }) => model && side !== model.side)
    .sort((a, b) => distance(a.at, focus ?? 0) - distance(b.at, focus ?? 0));
  const sum = plan && sumOfPlan(view, plan);
  const end = plan?.path.at(-1);
  return (
    <>
      <DungeonBoard
        key={quest.title}
        label={quest.title || 'The fight'}
        map={view.secrets?.map ?? map}
        lit={lit}
        focus={focus}
        watch={nearestFoe?.at}
        tints={[...(posed?.tints ?? []), ...aimTints(view, plan)]}
        spots={pickSpot ? [] : posed?.spots}
        onSquare={pickSpot ? (cell) => pickSpot(pointOf(cell)) : posed?.onSquare}
        onPoint={onPoint}
      >
        {plan?.walker && end !== undefined && (
          <>
            <Trail path={[plan.walker.at, ...plan.path]} />
            <Token at={end} icon={sheetIcon(plan.walker.sheet)} side={plan.walker.side} look="ghost" />
          </>
        )}
        <Pieces view={view} step={shown.step} beats={beats} />
        <Happenings view={view} step={shown.step} beats={beats} />
      </DungeonBoard>
      {sum && <SumCard {...sum} />}
    </>
  );
}
