import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import type { GameEvent } from '../../../core/game.ts';
import type { GameModule } from '../../../core/module.ts';
import { lineOf } from '../../../core/record/notes.ts';
import type { LogPage, TableSummary } from '../../../protocol/api.ts';
import { StoryLine } from './StoryLine.tsx';
import './Story.css';

interface StoryProps {
  readonly game: GameModule;
  readonly sides: TableSummary['sides'];
  readonly log: LogPage;
  /** Pages fetched on demand. They stay outside the live region, so they are not read out as news. */
  readonly earlier?: LogPage;
  /** Why the last page could not be fetched. */
  readonly failure?: string;
  onEarlier(): void;
  onTerm(term: string): void;
}

/** A reader this close to the end is following the story, and is kept there. */
const FOLLOWING_PX = 40;

export function Story({ game, sides, log, earlier, failure, onEarlier, onTerm }: StoryProps): ReactNode {
  const narrate = useCallback(
    (event: GameEvent) =>
      lineOf(
        game,
        event,
        sides.map(({ name }) => name),
      ),
    [game, sides],
  );
  const lines = ({ first, events }: LogPage): ReactNode =>
    events.map((event, index) => <StoryLine key={first + index} event={event} narrate={narrate} onTerm={onTerm} />);

  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);
  const last = useRef({ top: 0, width: 0 });
  const follow = useCallback(() => {
    if (following.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, []);
  useLayoutEffect(follow, [follow, log]);
  useEffect(() => {
    const observer = new ResizeObserver(follow);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [follow]);

  function noteScroll({ scrollHeight, scrollTop, clientHeight, clientWidth }: HTMLElement): void {
    if (scrollHeight - scrollTop - clientHeight < FOLLOWING_PX) following.current = true;
    // A change of width, as when a phone is turned, moves the lines without the reader's asking.
    else if (scrollTop < last.current.top && clientWidth === last.current.width) following.current = false;
    last.current = { top: scrollTop, width: clientWidth };
  }

  return (
    <section
      ref={scroller}
      className="story"
      aria-label="Story"
      tabIndex={0}
      onScroll={({ currentTarget }) => noteScroll(currentTarget)}
    >
      {(earlier ?? log).first > 0 && (
        <button type="button" className="button story-earlier" onClick={onEarlier}>
          Show earlier
        </button>
      )}
      {failure && <p role="alert">{failure}</p>}
      {earlier && lines(earlier)}
      <div role="log" aria-live="polite" aria-label="What has happened">
        {lines(log)}
      </div>
    </section>
  );
}
