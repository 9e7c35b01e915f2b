import { type ReactNode, useState } from 'react';
import { capitalized } from '../../../core/words.ts';
import { modelWithId } from '../../../games/cavern/models.ts';
import type { CavernTypes, CavernView } from '../../../games/cavern/state.ts';
import { TableLayout } from '../../table/TableLayout.tsx';
import { Button } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import type { TableProps } from '../game-ui.ts';
import type { Controls } from './ActionButton.tsx';
import { Board } from './board/Board.tsx';
import { ReadAloud, useReading } from './board/ReadAloud.tsx';
import './cavern.css';
import { Forces } from './Forces.tsx';
import { ModelSheet } from './heroes/ModelSheet.tsx';
import { RecruitDialog } from './heroes/RecruitDialog.tsx';
import { planOf, refusalOf } from './questions/plans.ts';
import { pose } from './questions/pose.tsx';
import { Town } from './town/Town.tsx';
import { useAsking } from './use-asking.ts';

function WithdrawDialog({ controls, onClose }: { readonly controls: Controls; onClose(): void }): ReactNode {
  const footer = (
    <>
      <Button onPress={onClose}>Stay</Button>
      <Button danger onPress={() => controls.act({ type: 'withdraw' })}>
        Give up
      </Button>
    </>
  );
  return (
    <Dialog title="Give up the crawl?" footer={footer} onClose={onClose}>
      The party keeps what it has found and goes back to town, without the reward.
    </Dialog>
  );
}

function clockOf({ setFight, phase, record, campaign, outcome }: CavernView): string {
  return setFight ? `Turn ${record.turn}` : `Crawl ${campaign.crawls + Number(phase !== 'town' && !outcome) || 1}`;
}

export function CavernTable(props: TableProps<CavernTypes>): ReactNode {
  const { view, viewer, sides, asked, shown, pickSpot } = props;
  const [sheetId, setSheetId] = useState<string>();
  const [reading, putReading] = useReading(view, shown);
  const [asking, previewed, point] = useAsking(props, ({ id }) => setSheetId(id), putReading);
  const posed = asked ? pose(asking) : undefined;
  const { model, draft, select, revise } = asking;
  const controls: Controls = {
    view,
    refusal: (action) =>
      view.asked === viewer ? (props.seatRefusal?.(action) ?? refusalOf(view, action)) : 'It is not your move.',
    act: (action) => asking.carryOut(planOf(view, action)),
  };
  const onShow = modelWithId(view, sheetId);
  const inTown = view.phase === 'town' && !view.outcome;
  const halves = sides.map(({ name }) => name);
  const plan = posed && (previewed ?? posed.plan);
  return (
    <TableLayout
      clock={clockOf(view)}
      phases={view.setFight ? halves : ['Exploration', 'Encounter', 'Town']}
      phase={view.setFight ? halves[view.half] : capitalized(view.phase)}
      forces={
        <Forces
          {...{ view, viewer, sides }}
          chosen={view.asked === viewer ? model : undefined}
          onSelect={(each) => (each === model && asking.singled && !inTown ? setSheetId(each.id) : select(each))}
        />
      }
      board={
        <>
          {inTown ? (
            <Town controls={controls} hero={model} onSelect={select} />
          ) : (
            <>
              <Board
                {...{ view, shown, pickSpot, posed, plan }}
                model={view.asked === viewer ? model : undefined}
                onPoint={point}
              />
              <ReadAloud lines={reading} onClose={putReading} />
            </>
          )}
          {onShow && (
            <Dialog title={onShow.sheet.hero ? 'Hero sheet' : 'Creature'} onClose={() => setSheetId(undefined)}>
              <ModelSheet controls={controls} model={onShow} own={onShow.side === viewer} />
            </Dialog>
          )}
          {draft.dialog === 'recruit' && <RecruitDialog controls={controls} onClose={() => revise({})} />}
          {draft.dialog === 'withdraw' && <WithdrawDialog controls={controls} onClose={() => revise({})} />}
        </>
      }
      question={posed && { title: posed.title, detail: posed.detail, answers: posed.answers }}
    />
  );
}
