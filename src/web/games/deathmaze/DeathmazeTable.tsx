import { type ReactNode, useState } from 'react';
import { counted } from '../../../core/words.ts';
import type { DeathmazeAction } from '../../../games/deathmaze/actions.ts';
import { rules } from '../../../games/deathmaze/rules.ts';
import type { DeathmazeTypes, DeathmazeView, Step } from '../../../games/deathmaze/state.ts';
import { TableLayout } from '../../table/TableLayout.tsx';
import { Button } from '../../widgets/Button.tsx';
import type { TableProps } from '../game-ui.ts';
import { Forces } from './Forces.tsx';
import { Maze } from './Maze.tsx';
import { everyBox, pose, type Posed } from './questions.tsx';
import { type Handles, Ranks } from './Ranks.tsx';
import { labelOf } from './words.ts';

const PHASES: Readonly<Record<Step, string>> = {
  explore: 'Maze',
  walk: 'Maze',
  claim: 'Maze',
  orders: 'Party',
  'party-combat': 'Party',
  'monster-combat': 'Monsters',
  'party-reorganization': 'Reorganize',
  'monster-reorganization': 'Reorganize',
};

const HOTKEYS: Readonly<Partial<Record<DeathmazeAction['type'], string>>> = {
  'fight-on': 'F',
  fight: 'R',
  pass: 'S',
  change: 'C',
  go: 'E',
  leave: 'L',
};

/** Potions that could be drunk and training that could be bought. */
function choresOf(view: DeathmazeView): Extract<DeathmazeAction, { figure: string }>[] {
  return rules.offers(view).flatMap((action) => (action.type === 'drink' || action.type === 'train' ? action : []));
}

function inCamp(view: DeathmazeView, posed: Posed, selected: string | undefined): Posed {
  const chores = choresOf(view);
  const ready = view.party.filter(({ id }) => chores.some(({ figure }) => figure === id)).map(({ name }) => name);
  const potions = `The party has ${counted(view.crawl?.potions ?? 0, 'potion')}.`;
  return {
    ...posed,
    title: 'The party rests.',
    detail: `Drag or pick to change the marching order. ${potions} ${ready.length > 0 ? `To drink or train, pick: ${ready.join(', ')}.` : ''}`,
    others: chores.filter(({ figure }) => figure === selected),
  };
}

export function DeathmazeTable({
  view,
  viewer,
  sides,
  asked,
  ticket,
  shown,
  hint,
  act,
  pickSpot,
  seatRefusal,
  ready,
}: TableProps<DeathmazeTypes>): ReactNode {
  const [choice, setChoice] = useState<{ readonly ticket: number; readonly id: string | undefined }>();
  const [campedAt, setCampedAt] = useState<number>();
  const selected = choice?.ticket === ticket ? choice.id : undefined;
  const exploring = view.step === 'explore';
  const camping = exploring && (campedAt === view.turn || selected !== undefined);
  const question = asked ? pose({ view, selected, select: (id) => setChoice({ ticket, id }), act }) : undefined;
  const posed = question && camping ? inCamp(view, question, selected) : question;
  // A friend's potion or step forward is theirs to choose, and need not hold up the leader.
  const advised = hint ?? posed?.sensible;
  const isFriends = advised && 'figure' in advised && seatRefusal?.(advised) !== undefined;
  const sensible = (isFriends && question?.others.at(-1)) || advised;
  const picking: Handles | undefined = pickSpot && {
    boxes: everyBox(view),
    onBox: ({ row, box }) => pickSpot([row, box]),
  };
  const handles = picking ?? posed?.handles ?? {};
  const mazeShown = view.crawl && !view.fight && view.step !== 'claim' && !camping && !picking;

  const toggleCamp = (): void => {
    setChoice(undefined);
    setCampedAt(camping ? undefined : view.turn);
  };
  const held = sensible && seatRefusal?.(sensible);
  const answers = posed && sensible && (
    <>
      {exploring && (
        <Button hotkey="P" onPress={toggleCamp}>
          {camping ? 'Back to the maze' : `Party${choresOf(view).length > 0 ? ': heal or train' : ''}`}
        </Button>
      )}
      {posed.others
        .filter((action) => labelOf(view, action) !== labelOf(view, sensible) && !(ready && seatRefusal?.(action)))
        .map((action, index) => (
          <Button
            key={index}
            hotkey={HOTKEYS[action.type]}
            refusal={seatRefusal?.(action) ?? rules.refusal(view, action)}
            onPress={() => act(action)}
          >
            {labelOf(view, action)}
          </Button>
        ))}
      {ready && (
        <Button primary={!!held} hotkey={held ? 'Enter' : 'D'} onPress={ready}>
          Ready
        </Button>
      )}
      {!(ready && held) && (
        <Button primary hotkey="Enter" refusal={held} onPress={() => act(sensible)}>
          {labelOf(view, sensible)}
        </Button>
      )}
    </>
  );

  return (
    <TableLayout
      clock={view.outcome ? 'The end' : `Turn ${view.turn}`}
      phases={[...new Set(Object.values(PHASES))].slice(view.crawl ? 0 : 1)}
      phase={view.outcome ? undefined : PHASES[view.step]}
      forces={<Forces view={view} viewer={viewer} sides={sides} handles={handles} />}
      board={
        mazeShown ? (
          <Maze
            crawl={view.crawl}
            suggested={[sensible, ...(posed?.others ?? [])].find((action) => action?.type === 'go')?.to}
            onGo={asked ? (to) => act({ type: 'go', to }) : undefined}
          />
        ) : (
          <div className="ranks-frame" data-chosen={selected !== undefined}>
            <Ranks scene={view} handles={handles} shown={shown} />
            {posed?.sum}
          </div>
        )
      }
      question={posed && { title: posed.title, detail: (!ready && !selected && held) || posed.detail, answers }}
    />
  );
}
