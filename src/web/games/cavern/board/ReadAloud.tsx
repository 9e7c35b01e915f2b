import { type ReactNode, useState } from 'react';
import type { CavernTypes, CavernView } from '../../../../games/cavern/state.ts';
import type { TableProps } from '../../game-ui.ts';

interface Reading {
  readonly step: number;
  readonly lines: readonly string[];
}

/** The latest words to be read aloud, starting with the hook if the crawl has only begun. `put` sets them aside. */
export function useReading(
  view: CavernView,
  { step, events }: TableProps<CavernTypes>['shown'],
): [readonly string[], put: () => void] {
  const [reading, setReading] = useState<Reading>({
    step: -1,
    lines: view.record.turn <= 1 && !view.setFight ? [view.quest.hook] : [],
  });
  const lines = events.flatMap((event) => {
    if (event.type === 'quest') return view.phase === 'town' ? [] : event.quest.hook;
    if (event.type === 'talk') return `${event.name}: “${event.says}”`;
    return event.type === 'prose' ? event.text : [];
  });
  if (lines.length > 0 && step !== reading.step) setReading({ step, lines });
  return [reading.lines, () => setReading({ step, lines: [] })];
}

export function ReadAloud({ lines, onClose }: { readonly lines: readonly string[]; onClose(): void }): ReactNode {
  if (!lines.some(Boolean)) return null;
  return (
    <aside className="paper cavern-prose" aria-label="Read aloud">
      <div>
        <span className="caption">Read aloud</span>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <button type="button" className="icon-button" aria-label="Put it away" onClick={onClose}>
        ×
      </button>
    </aside>
  );
}
