import { type ReactNode, useEffect, useState } from 'react';
import blindfold from '~icons/blindfold';
import type { TypedFaces } from '../../core/dice/typed.ts';
import type { ClientMessage } from '../../protocol/socket.ts';
import { useGameUi } from '../games/use-game-ui.ts';
import { Button } from '../widgets/Button.tsx';
import { Switch } from '../widgets/fields.tsx';
import { Bar } from './Bar.tsx';
import { Curtain } from './Curtain.tsx';
import { DiceBar } from './DiceBar.tsx';
import { HeaderLinks, useRulebook } from './HeaderLinks.tsx';
import { Menu } from './Menu.tsx';
import { usePace } from './pace.ts';
import { RefusalNote } from './RefusalNote.tsx';
import { ResultBar } from './result/ResultBar.tsx';
import { isCaughtUp, type Sitting } from './sitting.ts';
import { LiveStory } from './story/LiveStory.tsx';
import { type Surround, SurroundContext } from './surround.ts';
import { hotSeat, isBetweenBots, replayPath, sideName, tableTitle } from './table-facts.ts';
import type { Connection } from './use-connection.ts';
import { useHotSeat } from './use-hot-seat.ts';
import { usePlayback } from './use-playback.ts';
import { WaitingBar } from './WaitingBar.tsx';

interface LiveTableProps {
  readonly sitting: Sitting;
  readonly connection: Connection;
}

function LiveMenu({ sitting, connection: { send } }: LiveTableProps): ReactNode {
  const { status, typedDice } = sitting.standing;
  const seat = hotSeat(sitting);
  const rolling = status.kind === 'rolling';
  return (
    <Menu table={sitting.table} link={{ label: 'Watch the replay', href: replayPath(sitting) }}>
      {sitting.sides.length > 0 && status.kind !== 'over' && (
        <Switch
          label={seat ? `Real dice for ${seat.name}` : 'Real dice'}
          hint={rolling ? 'Finish this roll first.' : 'Roll your own dice, and type in what they show.'}
          value={typedDice}
          onChange={(on) => rolling || send({ type: 'typed-dice', on })}
        />
      )}
    </Menu>
  );
}

/** A game in play: it gives the game's own table what to show, and surrounds it with the shell's controls. */
export function LiveTable({ sitting, connection }: LiveTableProps): ReactNode {
  const { table, viewer, log, sending, refusal } = sitting;
  const { status, ticket, canUndo } = sitting.standing;
  const { lost, send, dispatch } = connection;
  const ui = useGameUi(table.game);
  const rulebook = useRulebook();
  const [paused, setPaused] = useState(false);
  usePlayback(ui, sitting, dispatch, { pace: usePace(), paused });
  const handOver = useHotSeat(sitting, connection, ui.hasSecrets ?? false);

  const caughtUp = isCaughtUp(sitting);
  const free = !lost && !sending;
  const asked = caughtUp && free && status.kind === 'asked';
  const answer = (message: ClientMessage): void => (free ? send(message) : undefined);

  const wantsMore = isBetweenBots(table) && caughtUp && free && !paused && !refusal && status.kind === 'waiting';
  useEffect(() => {
    if (wantsMore) send({ type: 'more' });
  }, [wantsMore, sitting.question, send]);

  if (handOver) {
    const name = sideName(table, handOver.side);
    const detail = lost ? 'Connection lost. Reconnecting…' : 'The table is hidden until everyone else has looked away.';
    return (
      <Curtain icon={blindfold} title={`Pass the screen to ${name}`} detail={detail}>
        <Button primary hotkey="Enter" onPress={handOver.accept}>
          Show the table to {name}
        </Button>
      </Curtain>
    );
  }

  const undo = (
    <Button
      hotkey="Z"
      refusal={canUndo ? undefined : 'Only your own steps since the last roll can be undone.'}
      onPress={() => answer({ type: 'undo', ticket })}
    >
      Undo
    </Button>
  );

  function bar(): ReactNode {
    if (lost) return <Bar title="Connection lost." detail="Your game is saved. Reconnecting…" />;
    if (!caughtUp || status.kind === 'waiting') {
      return <WaitingBar {...{ sitting, paused, undo }} onPause={setPaused} onSkip={skip} />;
    }
    if (status.kind === 'rolling') {
      const onFaces = (faces: TypedFaces): void => answer({ type: 'faces', ticket, faces });
      return <DiceBar key={sitting.question} request={status.request} onFaces={onFaces} />;
    }
    if (status.kind === 'asked') return undefined;
    return <ResultBar sitting={sitting} result={status.result} onCarryOn={() => answer({ type: 'carry-on' })} />;
  }

  function skip(): void {
    if (isBetweenBots(table) && caughtUp) answer({ type: 'more' });
    dispatch({ type: 'skip' });
  }

  const surround: Surround = {
    title: tableTitle(ui.module, table),
    links: (
      <HeaderLinks
        game={ui.module}
        status={lost ? 'Offline' : 'Saved'}
        rulebook={rulebook}
        menu={<LiveMenu sitting={sitting} connection={connection} />}
      />
    ),
    story: <LiveStory key={`${viewer}:${log.first}`} game={ui.module} sitting={sitting} onTerm={rulebook.open} />,
    seat: hotSeat(sitting),
    helpers: (
      <>
        {undo}
        <Button hotkey="H" pressed={sitting.hint !== undefined} onPress={() => answer({ type: 'hint', ticket })}>
          Hint
        </Button>
      </>
    ),
    bar: bar(),
    busy: !lost && (sending || !caughtUp || status.kind === 'waiting'),
    overlay: refusal && <RefusalNote message={refusal} onDismiss={() => dispatch({ type: 'dismiss' })} />,
  };

  return (
    <SurroundContext value={surround}>
      <ui.Table
        view={sitting.view}
        viewer={viewer}
        sides={table.sides}
        asked={asked}
        ticket={sitting.question}
        shown={sitting.shown}
        hint={sitting.hint}
        act={(action) => asked && send({ type: 'act', ticket, action })}
        delegate={() => asked && send({ type: 'delegate', ticket })}
      />
    </SurroundContext>
  );
}
