import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Cell, Door } from '../../../dungeon/index.ts';
import type { CavernAction } from '../../../games/cavern/actions.ts';
import { marchers } from '../../../games/cavern/exploration/march.ts';
import { modelWithId } from '../../../games/cavern/models.ts';
import type { CavernTypes } from '../../../games/cavern/state.ts';
import { answer } from '../../../games/cavern/tactics/bots.ts';
import type { TableProps } from '../game-ui.ts';
import { type StandingOrders, useStandingOrders } from '../standing-orders.ts';
import { useKeyed } from '../use-keyed.ts';
import { modelInHand } from './in-hand.ts';
import type { Asking, Draft } from './questions/asking.tsx';
import { isSamePlace } from './questions/places.ts';
import { type Plan, planOf, refusalOf } from './questions/plans.ts';

/**
 * Sends a plan's steps one question at a time. A new phase or a refusal means a surprise, and ends it.
 * A leader who made way for the errand takes the lead again once all is quiet.
 */
function useErrands({ view, asked, ticket, act, seatRefusal }: TableProps<CavernTypes>): (plan: Plan) => void {
  const errand = useRef<{ phase: string; ticket: number; steps: readonly CavernAction[] }>(undefined);
  const displaced = useRef<string>(undefined);
  const send = ([step, ...steps]: readonly CavernAction[]): void => {
    errand.current = steps.length > 0 ? { phase: view.phase, ticket, steps } : undefined;
    if (step) act(step);
  };
  const resume = useEffectEvent(() => {
    const { current } = errand;
    if (current?.ticket === ticket) return;
    const step = current?.steps[0];
    if (step && current.phase === view.phase && !refusalOf(view, step)) return send(current.steps);
    errand.current = undefined;
    if (displaced.current === undefined || view.phase === 'encounter' || view.pending) return;
    const lead = { type: 'lead', figure: displaced.current } as const;
    displaced.current = undefined;
    if (!refusalOf(view, lead) && !seatRefusal?.(lead)) act(lead);
  });
  useLayoutEffect(() => void (asked && resume()), [asked, ticket]);
  return ({ before, action }) => {
    if (before[0]?.type === 'lead') displaced.current = marchers(view)[0]?.id;
    send([...before, action]);
  };
}

/** Answers a repulse as the tactician would, for a side that has said to stop asking. */
function useRepulseOrder({ view, viewer, asked, ticket, act }: TableProps<CavernTypes>): StandingOrders {
  const orders = useStandingOrders(viewer);
  const due = asked && view.pending?.kind === 'repulse' && orders.stands('repulse');
  const obey = useEffectEvent(() => view.pending && act(answer(view, view.pending)));
  useLayoutEffect(() => void (due && obey()), [due, ticket]);
  return orders;
}

/** Keeps the half-made answer, the model in hand and what the pointer is over. */
export function useAsking(
  props: TableProps<CavernTypes>,
  showSheet: Asking['showSheet'],
  onAct: () => void,
): [Asking, previewed: Plan | undefined, point: (at: Cell | Door | undefined) => void] {
  const { view, ticket, hint, delegate, ready, plays = () => true } = props;
  const [singledId, single] = useKeyed<string | undefined>(
    `${view.phase} ${view.phase === 'encounter' && view.half}`,
    undefined,
  );
  const [draft, revise] = useKeyed<Draft>(`${ticket} ${hint?.type}`, hint ? { plan: planOf(view, hint) } : {});
  const [previewed, preview] = useKeyed<Plan | undefined>(
    `${ticket} ${JSON.stringify([draft.at, draft.aim])}`,
    undefined,
  );
  const [pointed, setPointed] = useKeyed<Asking['pointed']>(String(ticket), undefined);
  const run = useErrands(props);
  const orders = useRepulseOrder(props);
  const singled = modelWithId(view, singledId);
  const seatRefusal = ({ before, action }: Plan): string | undefined =>
    [action, ...before].map((step) => props.seatRefusal?.(step)).find(Boolean);
  const asking: Asking = {
    view,
    model: modelInHand(view, singled, plays),
    singled: singled !== undefined,
    draft,
    pointed,
    orders,
    revise,
    preview,
    showSheet,
    delegate,
    plays,
    seatRefusal,
    ready,
    select(model) {
      if (model && (model.side !== view.asked || modelInHand(view, model) !== model || !plays(model.id)))
        return showSheet(model);
      single(model?.id);
      revise({});
    },
    carryOut(plan) {
      const note = seatRefusal(plan);
      if (note) return revise({ ...draft, note });
      onAct();
      run(plan);
    },
  };
  return [asking, previewed, (at) => isSamePlace(at, pointed) || setPointed(at)];
}
