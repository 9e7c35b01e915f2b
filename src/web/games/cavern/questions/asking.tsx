/** What every question is given, and what it gives the table. */
import type { ReactNode } from 'react';
import { percent } from '../../../../core/words.ts';
import type { Cell, Door } from '../../../../dungeon/index.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';
import { AnswerButton } from '../../../widgets/AnswerButton.tsx';
import { Button } from '../../../widgets/Button.tsx';
import type { BoardSpot, Tint } from '../../../widgets/dungeon/index.ts';
import type { StandingOrders } from '../../standing-orders.ts';
import { labelOf } from './labels.ts';
import type { Plan } from './plans.ts';
import { chanceOfPlan } from './sums.ts';

/** A half-made answer. It is dropped with each new question. */
export interface Draft {
  /** The place that has been picked. */
  readonly at?: Cell | Door;
  /** The name of the spell or other action that is being aimed. */
  readonly aim?: string;
  /** A plan that waits to be confirmed. */
  readonly plan?: Plan;
  /** Why the last click did nothing. */
  readonly note?: string;
  readonly dialog?: 'recruit' | 'withdraw';
}

export interface Asking {
  readonly view: CavernView;
  /** The model in hand, and whether the player singled it out. */
  readonly model: Model | undefined;
  readonly singled: boolean;
  readonly draft: Draft;
  readonly pointed: Cell | Door | undefined;
  readonly orders: StandingOrders;
  revise(draft: Draft): void;
  select(model: Model | undefined): void;
  carryOut(plan: Plan): void;
  /** Shows a plan's sum while its button is under the mouse or has the focus. */
  preview(plan: Plan | undefined): void;
  showSheet(model: Model): void;
  delegate(): void;
  plays(figure: string): boolean;
  /** Why a plan cannot be carried out by this seat of a shared party, if it cannot. */
  seatRefusal(plan: Plan): string | undefined;
  /** Present while the leader is waiting for this seat. */
  readonly ready: (() => void) | undefined;
}

export interface Posed {
  readonly title: string;
  readonly detail?: string;
  readonly answers: ReactNode;
  readonly tints?: readonly Tint[];
  readonly spots?: readonly BoardSpot[];
  /** The plan whose path and sum are on show. */
  readonly plan?: Plan;
  onSquare?(cell: Cell): void;
}

interface PlanButtonProps {
  readonly asking: Asking;
  readonly plan: Plan;
  readonly label?: string;
  /** The one on Enter is the sensible answer. */
  readonly hotkey?: string;
}

export function PlanButton({ asking, plan, label, hotkey }: PlanButtonProps): ReactNode {
  const { view, preview, carryOut, revise, draft } = asking;
  const refusal = plan.refusal ?? asking.seatRefusal(plan);
  const chance = plan.refusal || label ? undefined : chanceOfPlan(view, plan);
  return (
    <AnswerButton
      primary={hotkey === 'Enter'}
      hotkey={hotkey}
      refusal={refusal}
      onPress={() => carryOut(plan)}
      onPreview={(shown) => preview(shown ? plan : undefined)}
      onRefused={(note) => revise({ ...draft, note })}
    >
      {label ?? labelOf(view, plan.action)}
      {chance !== undefined && ` (${percent(chance)})`}
    </AnswerButton>
  );
}

/** Ends a half or a stay in town. For a friend of the leader, it says that they are ready for that. */
export function EndButton(props: PlanButtonProps): ReactNode {
  const { asking, hotkey } = props;
  if (!asking.ready) return <PlanButton {...props} />;
  return (
    <Button primary={hotkey === 'Enter'} hotkey={hotkey} onPress={asking.ready}>
      Ready
    </Button>
  );
}

/** A way back, then a button for each plan. The first that is allowed goes last, and on Enter. */
export function choiceButtons(asking: Asking, plans: readonly Plan[]): ReactNode {
  const sensible = plans.find((plan) => !plan.refusal && !asking.seatRefusal(plan));
  return (
    <>
      <Button hotkey="Escape" onPress={() => asking.revise({})}>
        Back
      </Button>
      {plans
        .filter((plan) => plan !== sensible)
        .map((plan, index) => (
          <PlanButton key={index} asking={asking} plan={plan} hotkey={String(index + 1)} />
        ))}
      {sensible && <PlanButton asking={asking} plan={sensible} hotkey="Enter" />}
    </>
  );
}
