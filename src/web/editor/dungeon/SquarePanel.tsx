import type { ReactNode } from 'react';
import { capitalized } from '../../../core/words.ts';
import { type Cell, type Dungeon, roomAt } from '../../../dungeon/index.ts';
import { valueAt } from '../../../formats/checking.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import { Button } from '../../widgets/Button.tsx';
import { Select } from '../../widgets/fields.tsx';
import { choicesOf, Line, Prose } from '../controls.tsx';
import { keyOf, readAloudOf, type Thing, withReadAloud, withStance, withThings } from './cavern-key.ts';
import { withNote, withRoomChanged } from './edits.ts';
import { withMap } from './place.ts';
import { ThingForm } from './ThingForm.tsx';

const STANCES = choicesOf<string>(['relaxed', 'alert', 'ambush']);

interface SquarePanelProps {
  readonly draft: Draft;
  readonly map: Dungeon;
  readonly at: Cell;
  readonly things: readonly Thing[];
  onChange(draft: Draft): void;
}

/** What is on the chosen square, and the room around it. */
export function SquarePanel({ draft, map, at, things, onChange }: SquarePanelProps): ReactNode {
  const room = roomAt(map, at);
  const changeMap = (changed: Dungeon): void => onChange(withMap(draft, changed));
  return (
    <section className="panel editor-form" aria-label="This square">
      {things.map((thing) => (
        <div key={`${thing.entry} ${thing.kind} ${thing.member}`} className="editor-form">
          <h3>{capitalized(thing.kind)}</h3>
          <ThingForm {...thing} onChange={(written) => onChange(withThings(draft, [thing], () => written))} />
          {thing.kind === 'monster' && (
            <Select
              label="Its band is"
              choices={STANCES}
              value={String(valueAt(keyOf(draft), [thing.entry, 'stance']) ?? 'alert')}
              onChange={(stance) => onChange(withStance(draft, thing, stance))}
            />
          )}
          <Button onPress={() => onChange(withThings(draft, [thing], () => undefined))}>Remove the {thing.kind}</Button>
        </div>
      ))}
      {room && (
        <>
          <h3>Room {room.key}</h3>
          <Line
            label="Room name"
            value={room.name}
            onChange={(name) => changeMap(withRoomChanged(map, room, { name }))}
          />
          {keyOf(draft) && (
            <Prose
              label="Read aloud"
              value={readAloudOf(draft, room.key)}
              onChange={(text) => onChange(withReadAloud(draft, room.key, text))}
            />
          )}
          <Prose
            label="Referee’s room notes"
            value={room.text}
            onChange={(text) => changeMap(withRoomChanged(map, room, { text }))}
          />
        </>
      )}
      <Prose
        label="Note on this square"
        value={map.notes.find((note) => note.at === at)?.text}
        onChange={(text) => changeMap(withNote(map, at, text))}
      />
    </section>
  );
}
