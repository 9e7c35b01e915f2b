import { type ReactNode, useEffect, useMemo, useState } from 'react';
import blindfold from '~icons/blindfold';
import type { TypedFaces } from '../../core/dice/typed.ts';
import { midSentence } from '../../core/words.ts';
import type { ClientMessage } from '../../protocol/socket.ts';
import { useGameUi } from '../games/use-game-ui.ts';
import { api } from '../shell/api.ts';
import { Button } from '../widgets/Button.tsx';
import { Bar } from './Bar.tsx';
import { Curtain } from './Curtain.tsx';
import { DiceBar } from './DiceBar.tsx';
import { Chat } from './friends/Chat.tsx';
import { isYourTurn, partySeat, plays, roundOwed, seatRefusal } from './friends/party-facts.ts';
import { SharedNote } from './friends/SharedNote.tsx';
import { useRulebook } from './HeaderLinks.tsx';
import { LiveLinks } from './LiveLinks.tsx';
import { usePace } from './pace.ts';
import { RefereeBar } from './referee/RefereeBar.tsx';
import { useTools } from './referee/use-tools.ts';
import { RefusalNote } from './RefusalNote.tsx';
import { ResultBar } from './result/ResultBar.tsx';
import { isCaughtUp, type Sitting } from './sitting.ts';
import { LiveStory } from './story/LiveStory.tsx';
import { type Surround, SurroundContext } from './surround.ts';
import { captioned, hotSeat, isBetweenBots, sideName, tableTitle } from './table-facts.ts';
import type { Connection } from './use-connection.ts';
import { useHotSeat } from './use-hot-seat.ts';
import { usePlayback } from './use-playback.ts';
import { WaitingBar } from './WaitingBar.tsx';

interface LiveTableProps {
  readonly sitting: Sitting;
  readonly connection: Connection;
}

/** A game in play: it gives the game's own table what to show, and surrounds it with the shell's controls. */
export function LiveTable({ sitting, connection }: LiveTableProps): ReactNode {
  const { table, viewer, log, sending, refusal, company, remarks } = sitting;
  const { status, ticket, canUndo, seatAsked } = sitting.standing;
  const { lost, send, dispatch } = connection;
  const ui = useGameUi(table.game);
  const rulebook = useRulebook();
  const [paused, setPaused] = useState(false);
  usePlayback(ui, sitting, dispatch, { pace: usePace(), paused });
  const tools = useTools(sitting, connection);
  const handOver = useHotSeat(sitting, connection, { hasSecrets: ui.hasSecrets ?? false, refereeing: tools.isOpen });
  const sides = useMemo(() => captioned(table, viewer, company), [table, viewer, company]);
  const { referee } = ui.module.rules;

  const caughtUp = isCaughtUp(sitting);
  const free = !lost && !sending;
  const asked = caughtUp && free && status.kind === 'asked';
  const answer = (message: ClientMessage): void => void (free && send(message));

  const held = paused || tools.isOpen || seatAsked !== undefined || refusal !== undefined;
  const wantsMore = isBetweenBots(table) && caughtUp && free && !held && status.kind === 'waiting';
  useEffect(() => {
    if (wantsMore) send({ type: 'more' });
  }, [wantsMore, sitting.question, send]);

  if (handOver) {
    const name = midSentence(sideName(table, handOver.side));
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

  const overrule = referee && table.shared?.role === 'referee' && <Button onPress={tools.open}>Referee’s tools</Button>;

  function bar(): ReactNode {
    if (lost) return <Bar title="Connection lost." detail="Your game is saved. Reconnecting…" />;
    if (referee && tools.isOpen && viewer === 'referee') return <RefereeBar {...{ ui, referee, sitting, tools }} />;
    if (!caughtUp || status.kind === 'waiting') {
      return (
        <WaitingBar
          {...{ sitting, paused, undo, overrule }}
          onHalt={() => answer({ type: 'halt' })}
          onPause={setPaused}
          onSkip={skip}
        />
      );
    }
    if (status.kind === 'rolling') {
      const onFaces = (faces: TypedFaces): void => answer({ type: 'faces', ticket, faces });
      return <DiceBar key={sitting.question} request={status.request} onFaces={onFaces} />;
    }
    if (status.kind === 'asked') return undefined;
    return <ResultBar sitting={sitting} result={status.result} send={answer} />;
  }

  function skip(): void {
    if (isBetweenBots(table) && caughtUp) answer({ type: 'more' });
    dispatch({ type: 'skip' });
  }

  const owed = roundOwed(sitting);
  const surround: Surround = {
    title: tableTitle(ui.module, table),
    links: <LiveLinks game={ui.module} {...{ sitting, connection, rulebook, tools }} />,
    chat: company && {
      pane: <Chat company={company} remarks={remarks} onSay={(text) => send({ type: 'say', text })} />,
      remarks: remarks.filter(({ name }) => name !== undefined).length,
    },
    yourTurn: isYourTurn(sitting),
    story: <LiveStory key={`${viewer}:${log.first}`} game={ui.module} sitting={sitting} onTerm={rulebook.open} />,
    history: { log, before: (first) => api('GET', `/tables/${table.id}/log?viewer=${viewer}&before=${first}`) },
    seat: hotSeat(sitting) ?? partySeat(sitting),
    helpers: (
      <>
        {overrule}
        {undo}
        <Button hotkey="H" pressed={sitting.hint !== undefined} onPress={() => answer({ type: 'hint', ticket })}>
          Hint
        </Button>
      </>
    ),
    bar: bar(),
    busy: !lost && !tools.isOpen && (sending || !caughtUp || status.kind === 'waiting'),
    overlay: (
      <>
        {company && <SharedNote sitting={sitting} company={company} send={answer} />}
        {refusal && <RefusalNote message={refusal} onDismiss={() => dispatch({ type: 'dismiss' })} />}
      </>
    ),
  };

  return (
    <SurroundContext value={surround}>
      <ui.Table
        view={sitting.view}
        viewer={viewer}
        sides={sides}
        asked={asked}
        ticket={sitting.question}
        shown={sitting.shown}
        hint={sitting.hint}
        act={(action) => asked && send({ type: 'act', ticket, action })}
        plays={(figure) => plays(sitting, figure)}
        seatRefusal={(action) => seatRefusal(sitting, action)}
        ready={owed === undefined ? undefined : () => answer({ type: 'ready', round: owed })}
        pickSpot={tools.pickSpot}
        delegate={() => asked && send({ type: 'delegate', ticket })}
      />
    </SurroundContext>
  );
}
