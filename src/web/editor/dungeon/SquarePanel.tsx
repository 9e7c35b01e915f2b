import { type ReactNode, useState } from 'react';
import { capitalized } from '../../../core/words.ts';
import { type Cell, type Dungeon, roomAt } from '../../../dungeon/index.ts';
import { type Draft, gameOf } from '../../pages/setup/draft.ts';
import { Button } from '../../widgets/Button.tsx';
import { Line, Prose } from '../controls.tsx';
import { withNote, withRoomChanged } from './edits.ts';
import { keyOf, readAloudOf, type Thing, withEntry, withReadAloud, withThings } from './key.ts';
import type { DungeonKit } from './kit.ts';
import { withMap } from './place.ts';

interface SquarePanelProps {
  readonly kit: DungeonKit;
  readonly draft: Draft;
  readonly map: Dungeon;
  readonly at: Cell;
  /** Left out, only the square's note is shown. */
  readonly things?: readonly Thing[];
  onLift(thing: Thing): void;
  onChange(draft: Draft): void;
}

function ThingPart({ kit, draft, thing, onLift, onChange }: SquarePanelProps & { readonly thing: Thing }): ReactNode {
  const { kind, entry } = thing;
  const sort = kit.things[kind];
  return (
    <section className="editor-form editor-part" aria-label={capitalized(kind)}>
      <div className="editor-part-head">
        <h3>{capitalized(kind)}</h3>
        <Button onPress={() => onLift(thing)}>Move</Button>
        <Button onPress={() => onChange(withThings(draft, [thing], () => undefined))}>Remove</Button>
      </div>
      {sort && <sort.Form {...thing} onChange={(written) => onChange(withThings(draft, [thing], () => written))} />}
      {kind === 'monster' && (
        <kit.BandForm
          written={keyOf(draft)?.[entry] ?? {}}
          onChange={(written) => onChange(withEntry(draft, entry, written))}
        />
      )}
    </section>
  );
}

/** What is on the chosen square, and the room around it. */
export function SquarePanel(props: SquarePanelProps): ReactNode {
  const { draft, map, at, things, onChange } = props;
  const room = things && roomAt(map, at);
  const note = map.notes.find((each) => each.at === at)?.text;
  const [hadNote] = useState(note !== undefined);
  const changeMap = (changed: Dungeon): void => onChange(withMap(draft, changed));
  // A crawl that is stocked when it is played brings its own words.
  const readsAloud = gameOf(draft) !== 'cavern' || keyOf(draft) !== undefined;
  return (
    <>
      {things?.map((thing) => (
        <ThingPart key={`${thing.entry} ${thing.kind} ${thing.member}`} {...props} thing={thing} />
      ))}
      {(!things || hadNote) && (
        <Prose label="Note on this square" value={note} onChange={(text) => changeMap(withNote(map, at, text))} />
      )}
      {room && (
        <section className="editor-form editor-part" aria-label="Room">
          <h3>Room {room.key}</h3>
          <Line
            label="Room name"
            value={room.name}
            onChange={(name) => changeMap(withRoomChanged(map, room, { name }))}
          />
          {readsAloud && (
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
        </section>
      )}
    </>
  );
}
