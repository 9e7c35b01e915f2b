import type { ReactNode } from 'react';
import { wordsOf } from '../../../../core/names.ts';
import { teleportSquares } from '../../../../games/cavern/combat/magic.ts';
import { DIFFICULTIES } from '../../../../games/cavern/crawls/crawl.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { modelWithId } from '../../../../games/cavern/models.ts';
import { offers } from '../../../../games/cavern/offers.ts';
import type { Pending } from '../../../../games/cavern/state.ts';
import { answer } from '../../../../games/cavern/tactics/bots.ts';
import { Button } from '../../../widgets/Button.tsx';
import { MoreMenu } from '../../../widgets/MoreMenu.tsx';
import { type Asking, choiceButtons, EndButton, PlanButton, type Posed } from './asking.tsx';
import { labelOf, targetOf } from './labels.ts';
import { firstAllowed, type Plan, planOf } from './plans.ts';
import { posePlay } from './play.tsx';

function poseRecruit(asking: Asking): Posed {
  return {
    title: 'A hero has fallen.',
    detail: 'A new one can join the party at once.',
    answers: (
      <>
        <PlanButton asking={asking} plan={planOf(asking.view, { type: 'recruit' })} />
        <Button primary hotkey="Enter" onPress={() => asking.revise({ dialog: 'recruit' })}>
          Build a new hero
        </Button>
      </>
    ),
  };
}

/** A button for each answer, with the tactician's last and on Enter. */
function answerButtons(asking: Asking, pending: Pending): ReactNode {
  const { view } = asking;
  const sensible = answer(view, pending);
  const others = offers(view).filter((action) => labelOf(view, action) !== labelOf(view, sensible));
  return [...others, sensible].map((action, index) => (
    <PlanButton
      key={index}
      asking={asking}
      plan={planOf(view, action)}
      hotkey={action === sensible ? 'Enter' : String(index + 1)}
    />
  ));
}

function posePending(asking: Asking, pending: Pending): Posed {
  const { view, carryOut } = asking;
  const nameOf = (id: string): string => modelWithId(view, id)?.name ?? '';
  if (pending.kind === 'recruit') return poseRecruit(asking);
  const { figure } = pending;
  if (pending.kind === 'repulse') {
    return {
      title: `${nameOf(figure)} can repulse ${nameOf(pending.attacker)}.`,
      detail: 'The defence doubled the attack.',
      tints: [{ look: 'danger', cells: [pending.to], legend: 'pushed to here' }],
      answers: (
        <>
          <Button hotkey="N" onPress={() => asking.orders.set('repulse', true)}>
            Stop asking
          </Button>
          {answerButtons(asking, pending)}
        </>
      ),
    };
  }
  if (pending.kind === 'advance') {
    return {
      title: `${nameOf(figure)} advances.`,
      detail: `Choose what improves.${SPELLS.has(pending.choices[0] ?? '') ? ' A spell is learned, or gains +1 if it is known.' : ''}`,
      answers: answerButtons(asking, pending),
    };
  }
  const cells = teleportSquares(view);
  const teleport = (to: number): Plan => planOf(view, { type: 'teleport', figure, to });
  return {
    title: `Teleport ${nameOf(pending.target)}.`,
    detail: 'Pick a marked square.',
    tints: [{ look: 'near', cells, legend: 'within reach' }],
    answers: <PlanButton asking={asking} plan={teleport(cells[0] ?? 0)} label="Stay put" hotkey="S" />,
    onSquare: (cell) => cells.includes(cell) && carryOut(teleport(cell)),
  };
}

function poseTown(asking: Asking): Posed {
  const { view, carryOut } = asking;
  const others = DIFFICULTIES.filter((difficulty) => difficulty !== view.campaign.difficulty).map((difficulty) => ({
    label: `Set out, and make it ${wordsOf(difficulty)}`,
    onPress: () => carryOut(planOf(view, { type: 'set-out', difficulty })),
  }));
  const advances = view.models.map(({ id }) => planOf(view, { type: 'advance', figure: id }));
  const advance = firstAllowed(advances.filter((plan) => !asking.seatRefusal(plan)));
  const setOut = planOf(view, { type: 'set-out' });
  const held = asking.ready ? 'Shop and advance, then say that you are ready.' : asking.seatRefusal(setOut);
  return {
    title: 'In town.',
    detail: held ?? `Shop and advance, then set out. The next crawl will be ${wordsOf(view.campaign.difficulty)}.`,
    answers: (
      <>
        {!held && <MoreMenu items={others} />}
        <EndButton asking={asking} plan={setOut} hotkey={advance ? 'S' : 'Enter'} />
        {advance && (
          <PlanButton asking={asking} plan={advance} label={`Advance ${advance.walker?.name}`} hotkey="Enter" />
        )}
      </>
    ),
  };
}

/** In a shared party, a seat's heroes can be done before the half is. */
function poseNobody(asking: Asking): Posed {
  const endHalf = planOf(asking.view, { type: 'end-half' });
  return {
    title: 'Your heroes have acted.',
    detail: asking.seatRefusal(endHalf),
    answers: <EndButton asking={asking} plan={endHalf} hotkey="Enter" />,
  };
}

/** A hint, or a choice from a menu, shown with its sum before it is carried out. */
function poseConfirmation(asking: Asking, plan: Plan): Posed {
  const { view } = asking;
  const { action, walker } = plan;
  const target = action.type === 'attack' ? undefined : targetOf(view, action);
  const label = `${labelOf(view, action)}${target && action.type !== 'give' ? `, at ${target.name}` : ''}.`;
  return {
    title: walker && action.figure ? `${walker.name}: ${label}` : label,
    answers: choiceButtons(asking, [plan]),
    plan,
  };
}

export function pose(asking: Asking): Posed {
  const { view, model, draft } = asking;
  const general = (): Posed => {
    if (view.pending) return posePending(asking, view.pending);
    if (view.phase === 'town') return poseTown(asking);
    return model ? posePlay(asking, model) : poseNobody(asking);
  };
  const posed = draft.plan ? { ...general(), detail: undefined, ...poseConfirmation(asking, draft.plan) } : general();
  return { ...posed, detail: draft.note ?? posed.detail };
}
