import { type ReactNode, useMemo } from 'react';
import { seededDice } from '../../../core/dice/seeded.ts';
import { DUNGEON_STYLES, type Dungeon, dungeonSchema, generateDungeon } from '../../../dungeon/index.ts';
import { gameCards } from '../../games/index.ts';
import { gameOf } from '../../pages/setup/draft.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import type { MapEditorProps } from '../controls.tsx';
import { DUNGEON_GAMES } from '../games.ts';
import { DungeonBench } from './DungeonBench.tsx';
import { blankDungeon } from './edits.ts';
import { EXPORTS } from './exports.tsx';
import { crawlOn, mapDocumentOf, withMap, withPlaceKey, withTopKey } from './place.ts';
import { keyOf } from './cavern-key.ts';
import { Victory } from './Victory.tsx';

function generated(): Dungeon {
  const random = seededDice(String(Math.random()));
  return generateDungeon(random, { style: random.pick(DUNGEON_STYLES) });
}

export function DungeonEditor({ draft, onChange }: MapEditorProps): ReactNode {
  const document = mapDocumentOf(draft);
  const map = useMemo(() => dungeonSchema.safeParse(document).data, [document]);
  const exporting = useTask();
  const title = String(draft.rest.title ?? 'Dungeon');
  const otherGames = gameCards.filter(({ id }) => DUNGEON_GAMES.includes(id) && id !== gameOf(draft));
  const replace = (fresh: Dungeon): void =>
    onChange(withMap(keyOf(draft) ? withTopKey(withPlaceKey(draft, 'key', []), 'goal', undefined) : draft, fresh));
  return (
    <>
      {map ? (
        <DungeonBench draft={draft} map={map} onChange={onChange} />
      ) : (
        <p className="panel">This scenario brings no map of its own. Start one here, or open a map file.</p>
      )}
      <div className="actions">
        <Button onPress={() => replace(blankDungeon())}>Start a blank map</Button>
        <Button onPress={() => replace(generated())}>Generate a map</Button>
        {map && (
          <>
            {Object.entries(EXPORTS).map(([format, write]) => (
              <Button key={format} onPress={() => exporting.run(() => write({ title, map }))}>
                Save as {format}
              </Button>
            ))}
            {otherGames.map((card) => (
              <Button key={card.id} onPress={() => onChange(crawlOn(card.id, { title, map }))}>
                Take the map to {card.title}
              </Button>
            ))}
          </>
        )}
      </div>
      <Victory draft={draft} map={map} onChange={onChange} />
      <FailureDialog title="The map could not be saved" task={exporting} />
    </>
  );
}
