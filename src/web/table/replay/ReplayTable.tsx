import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { must } from '../../../core/errors.ts';
import type { Viewer } from '../../../core/game.ts';
import { clamp } from '../../../core/numbers.ts';
import { isNote, lineOf } from '../../../core/record/notes.ts';
import type { TableReplay, TableSummary } from '../../../protocol/api.ts';
import { useGameUi } from '../../games/use-game-ui.ts';
import { HeaderLinks, useRulebook } from '../HeaderLinks.tsx';
import { Menu } from '../Menu.tsx';
import { durationOf, usePace } from '../pace.ts';
import { Story } from '../story/Story.tsx';
import { type Surround, SurroundContext } from '../surround.ts';
import { captioned, tableTitle } from '../table-facts.ts';
import { momentsOf } from './moments.ts';
import { ReplayBar } from './ReplayBar.tsx';

/** Time to read a step that has nothing to show on the board. */
const SHORTEST_STEP_MS = 350;
const EVENTS_PER_PAGE = 300;

interface Cursor {
  readonly at: number;
  /** Rises with every move of the cursor. */
  readonly step: number;
  /** Only a single step forward is animated. */
  readonly animated: boolean;
}

function movedTo(cursor: Cursor, at: number): Cursor {
  return at === cursor.at ? cursor : { at, step: cursor.step + 1, animated: at === cursor.at + 1 };
}

function endingOf({ outcome }: TableSummary): string {
  return outcome?.reason ?? 'The game has come this far.';
}

function ignore(): void {}

export function ReplayTable({ replay, viewer }: { replay: TableReplay; viewer: Viewer }): ReactNode {
  const { table } = replay;
  const ui = useGameUi(table.game);
  const pace = usePace();
  const rulebook = useRulebook();
  const [cursor, setCursor] = useState<Cursor>({ at: 0, step: 0, animated: false });
  const [wantsPlay, setWantsPlay] = useState(false);
  const [storyLength, setStoryLength] = useState(EVENTS_PER_PAGE);

  const events = useMemo(() => replay.frames.flatMap((frame) => frame.events), [replay]);
  const moments = useMemo(() => {
    const sideNames = replay.table.sides.map(({ name }) => name);
    return momentsOf(
      replay,
      (event) => durationOf(ui, [event]) > 0 || lineOf(ui.module, event, sideNames) !== undefined,
    );
  }, [ui, replay]);
  const last = moments.length - 1;
  const moment = must(moments[cursor.at]);
  const playing = wantsPlay && cursor.at < last;
  const shown = useMemo(
    () => ({ step: cursor.step, events: cursor.animated ? moment.events.filter((event) => !isNote(event)) : [] }),
    [cursor, moment],
  );

  useEffect(() => {
    if (!playing) return undefined;
    const length = Math.max(SHORTEST_STEP_MS, durationOf(ui, shown.events)) * pace;
    const timer = setTimeout(() => setCursor((now) => movedTo(now, now.at + 1)), length);
    return () => clearTimeout(timer);
  }, [ui, playing, shown, pace]);

  function seek(at: number): void {
    setWantsPlay(false);
    setCursor(movedTo(cursor, clamp(at, 0, last)));
  }

  function play(on: boolean): void {
    if (on && cursor.at === last) setCursor(movedTo(cursor, 0));
    setWantsPlay(on);
  }

  const first = Math.max(0, moment.told - storyLength);
  const menu = (): ReactNode => (
    <Menu
      table={table}
      viewer={viewer}
      exports={!table.shared}
      link={{ label: 'Back to the game', href: `/tables/${table.id}` }}
    />
  );
  const surround: Surround = {
    title: tableTitle(ui.module, table),
    links: <HeaderLinks game={ui.module} status="Replay" rulebook={rulebook} menu={menu} />,
    story: (
      <Story
        game={ui.module}
        sides={table.sides}
        log={{ first, events: events.slice(first, moment.told) }}
        onEarlier={() => setStoryLength(storyLength + EVENTS_PER_PAGE)}
        onTerm={rulebook.open}
      />
    ),
    bar: <ReplayBar {...{ last, playing }} at={cursor.at} ending={endingOf(table)} onSeek={seek} onPlay={play} />,
  };

  return (
    <SurroundContext value={surround}>
      <ui.Table
        view={moment.view}
        viewer={viewer}
        sides={captioned(table, viewer)}
        asked={false}
        ticket={cursor.step}
        shown={shown}
        hint={undefined}
        act={ignore}
        delegate={ignore}
      />
    </SurroundContext>
  );
}
