import { memo, type ReactNode } from 'react';
import type { GameEvent } from '../../../core/game.ts';
import type { DiceNote, Line, Span } from '../../../core/story.ts';

interface StoryLineProps {
  readonly event: GameEvent;
  narrate(event: GameEvent): Line | undefined;
  onTerm(term: string): void;
}

function Words({ span, onTerm }: { span: Span; onTerm(term: string): void }): ReactNode {
  if (typeof span === 'string') return span;
  if (!('term' in span)) return <strong>{span.name}</strong>;
  // A long story has hundreds of these. By keyboard, Rules reaches the same entries without tabbing through them.
  return (
    <button type="button" className="story-term" tabIndex={-1} onClick={() => onTerm(span.term)}>
      {span.text}
    </button>
  );
}

function Dice({ faces, note }: DiceNote): ReactNode {
  return (
    <span className="story-dice">
      {faces.map((face, index) => (
        <span key={index}>
          <b className="story-die">{face}</b>{' '}
        </span>
      ))}
      {note}
    </span>
  );
}

export const StoryLine = memo(function StoryLine({ event, narrate, onTerm }: StoryLineProps): ReactNode {
  const line = narrate(event);
  if (!line) return null;
  const words = line.spans.map((span, index) => <Words key={index} span={span} onTerm={onTerm} />);
  if (line.tone === 'heading') return <h2 className="caption">{words}</h2>;
  return (
    <p data-tone={line.tone}>
      {words}{' '}
      {line.dice?.map((dice, index) => (
        <Dice key={index} {...dice} />
      ))}
    </p>
  );
});
