import { type ReactNode, useState } from 'react';
import type { ArenaView } from '../../../../games/arena/state.ts';
import { Button } from '../../../widgets/Button.tsx';
import './Coach.css';
import { lessonsFor } from './lessons.ts';

/** Shows each lesson until the player has put it away. */
export function Coach({ view, asked }: { readonly view: ArenaView; readonly asked: boolean }): ReactNode {
  const [learned, setLearned] = useState<readonly string[]>([]);
  const lesson = asked ? lessonsFor(view).find(({ title }) => !learned.includes(title)) : undefined;
  return (
    <div role="status">
      {lesson && (
        <aside className="coach" aria-label="Lesson" onMouseDown={(event) => event.preventDefault()}>
          <h3>{lesson.title}</h3>
          <p>{lesson.text}</p>
          <Button hotkey="G" onPress={() => setLearned([...learned, lesson.title])}>
            Got it
          </Button>
        </aside>
      )}
    </div>
  );
}
