import { type ReactNode, useContext, useState } from 'react';
import { dayOf, delving, type DelvingAction, type DelvingTypes } from '../../../games/delving/index.ts';
import { SurroundContext } from '../../table/surround.ts';
import { TableLayout } from '../../table/TableLayout.tsx';
import type { TableProps } from '../game-ui.ts';
import { useKeyed } from '../use-keyed.ts';
import { questionOf } from './answers.tsx';
import { type Controls, ControlsContext, type Draft } from './controls.ts';
import './delving.css';
import { Forces } from './party/Forces.tsx';
import { Supplies } from './party/Supplies.tsx';
import { PHASES, sceneOf } from './scenes.ts';

export function DelvingTable(props: TableProps<DelvingTypes>): ReactNode {
  const { view, sides, asked, ticket, shown, hint, act, delegate, pickSpot, plays, seatRefusal, ready } = props;
  const { busy = false, bar } = useContext(SurroundContext);
  const [dialog, open] = useState<ReactNode>();
  const [draft, revise] = useKeyed<Draft | undefined>(`${ticket} ${hint?.type}`, undefined);
  const [previewed, preview] = useKeyed<DelvingAction | undefined>(
    `${ticket} ${draft?.figure} ${draft?.target}`,
    undefined,
  );
  const live = view.question !== undefined && (asked || (busy && !bar));
  const refusal: Controls['refusal'] = (action) =>
    live ? (seatRefusal?.(action) ?? delving.rules.refusal(view, action)) : 'It is not your move.';
  const led = seatRefusal?.({ type: 'explore' });
  const controls: Controls = {
    ...{ view, shown, pickSpot, delegate, plays, ready, live, previewed, revise, refusal, open },
    led,
    waiting: led ? undefined : seatRefusal?.({ type: view.battle ? 'fight-turn' : 'leave-town' }),
    draft: draft ?? {},
    close: () => open(undefined),
    act(action) {
      if (!asked || refusal(action) !== undefined) return false;
      act(action);
      return true;
    },
  };
  const { Board, phase, pose } = sceneOf(view);
  const { minute, turn } = view.record;
  return (
    <ControlsContext value={controls}>
      <TableLayout
        clock={view.battle || !view.campaign ? `Turn ${Math.max(1, turn)}` : `Day ${dayOf(minute)}`}
        phases={view.campaign ? PHASES : ['Combat']}
        phase={phase}
        forces={<Forces sides={sides} viewer={props.viewer} />}
        board={
          <div className="delving-board">
            {view.campaign && <Supplies />}
            <div className="delving-stage">{Board && <Board />}</div>
            {dialog}
          </div>
        }
        question={
          asked && view.question ? questionOf(controls, pose(controls), draft ? undefined : hint, preview) : undefined
        }
      />
    </ControlsContext>
  );
}
