import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { editionOf } from '../../../games/arena/edition.ts';
import type { ArenaTypes, ArenaView } from '../../../games/arena/state.ts';
import { coordinatesOf } from '../../../hex/index.ts';
import { HUMAN } from '../../../protocol/api.ts';
import { TableLayout } from '../../table/TableLayout.tsx';
import type { TableProps } from '../game-ui.ts';
import { type StandingOrders, useStandingOrders } from '../standing-orders.ts';
import { timelineOf } from '../timeline.ts';
import { Board } from './board/Board.tsx';
import { Coach } from './coach/Coach.tsx';
import { Forces } from './forces/Forces.tsx';
import type { ArenaKit, Asking, Posed } from './kit.ts';

interface ArenaTableProps extends TableProps<ArenaTypes> {
  readonly kit: ArenaKit;
}

/** Poses the viewer's question and keeps the half-made answer, or answers it by a standing order. */
function usePosed(props: ArenaTableProps, orders: StandingOrders, pointer: Asking['pointer']): Posed | undefined {
  const { kit, view, sides, asked, ticket, hint, act, delegate } = props;
  const [kept, setKept] = useState<{ readonly key: string; readonly draft: unknown }>();
  const question = asked ? view.question : null;
  const ui = kit.questions.findLast(({ type }) => type === question?.type);
  const isAlone = sides.filter(({ player }) => player === HUMAN).length === 1;
  const order = question && orders.stands(question.type) ? ui?.standingOrder?.answer(question, view) : undefined;
  const unasked = order ?? (question && isAlone ? ui?.formality?.(question, view) : undefined);

  const obey = useEffectEvent(() => unasked && act(unasked));
  // Before painting, so that the question never seems open.
  useLayoutEffect(() => void obey(), [unasked?.type, ticket]);

  // The Hint button gives up the focus, so that Enter accepts the hint.
  useEffect(() => {
    if (hint && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }, [hint]);

  if (!question || !ui || unasked) return undefined;
  const asking = {
    view,
    question,
    kit,
    pointer,
    act,
    delegate,
    plays: props.plays,
    seatRefusal: props.seatRefusal,
    ready: props.ready,
    stopAsking: () => orders.set(question.type, true),
  };
  const key = JSON.stringify([ticket, question, hint]);
  const draft = kept?.key === key ? kept.draft : ui.begin(asking, hint);
  return ui.pose(asking, draft, (changed) => setKept({ key, draft: changed }));
}

function OrderNotices({ kit, orders }: { readonly kit: ArenaKit; readonly orders: StandingOrders }): ReactNode {
  const standing = kit.questions.filter(({ type, standingOrder }) => standingOrder && orders.stands(type));
  return standing.map(({ type, standingOrder }) => (
    <button key={type} type="button" className="arena-order" onClick={() => orders.set(type, false)}>
      {standingOrder?.notice} <strong>Ask again</strong>
    </button>
  ));
}

/** While a referee is choosing a place, every hex answers to that alone. */
function anyHex({ map }: ArenaView, pick: NonNullable<TableProps['pickSpot']>): Pick<Posed, 'spots'> {
  const spots = map.hexes.map((hex) => {
    const place = coordinatesOf(hex);
    return { hex, label: `Hex ${place.join(', ')}`, aside: true, choose: () => pick(place) };
  });
  return { spots };
}

/** The table of any hex game, made from its kit. */
export function ArenaTable(props: ArenaTableProps): ReactNode {
  const { kit, view, viewer, sides, shown } = props;
  const orders = useStandingOrders(viewer);
  const [pointer, setPointer] = useState<{ readonly ticket: number; readonly at: Asking['pointer'] }>();
  const posed = usePosed(props, orders, pointer?.ticket === props.ticket ? pointer.at : undefined);
  const { phases } = editionOf(view);
  // A click must not take the focus, or Enter would press the same button again instead of the sensible one.
  const answers = (
    <div className="arena-answers" onMouseDown={(event) => event.preventDefault()}>
      {posed?.answers}
    </div>
  );
  return (
    <TableLayout
      clock={`${kit.turnName ?? 'Turn'} ${Math.max(1, view.turn)}`}
      phases={[...new Set(phases.map(({ heading }) => heading))]}
      phase={view.outcome ? undefined : phases.find(({ id }) => id === view.phase)?.heading}
      forces={<Forces view={view} sides={sides} lines={kit.cardLines} posed={posed} />}
      board={
        <Board
          kit={kit}
          view={view}
          step={shown.step}
          beats={timelineOf(shown.events, kit.duration)}
          posed={props.pickSpot ? anyHex(view, props.pickSpot) : posed}
          onPoint={(at) => setPointer({ ticket: props.ticket, at })}
        >
          <div className="arena-orders">
            <OrderNotices kit={kit} orders={orders} />
          </div>
          {view.options.guided && <Coach view={view} asked={posed !== undefined} />}
        </Board>
      }
      question={posed && { title: posed.title, detail: posed.detail, answers }}
    />
  );
}
