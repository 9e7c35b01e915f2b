import type { ReactNode } from 'react';
import entry from '~icons/entry-door';
import { counted } from '../../core/words.ts';
import type { ImportedMap } from '../../formats/maps/index.ts';
import { gameCards } from '../games/index.ts';
import { startTable } from '../pages/openings.ts';
import { tableOf } from '../pages/setup/draft.ts';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { DungeonDrawing, SQUARE, Token } from '../widgets/dungeon/index.ts';
import { FaultList } from '../widgets/FaultList.tsx';
import { importedCrawl } from './dungeon/place.ts';
import './editor.css';
import { DUNGEON_GAMES } from './games.ts';
import { openInEditor } from './history.ts';

export function MapPreview({ imported, onClose }: { readonly imported: ImportedMap; onClose(): void }): ReactNode {
  const { title, description, map, summary } = imported;
  const starting = useTask();
  const footer = (
    <>
      <Button onPress={() => openInEditor(importedCrawl('cavern', imported))}>Open in the editor</Button>
      {gameCards
        .filter(({ id }) => DUNGEON_GAMES.includes(id))
        .map((card) => (
          <Button
            key={card.id}
            primary
            onPress={() => starting.run(() => startTable(tableOf(importedCrawl(card.id, imported))))}
          >
            Play in {card.title}
          </Button>
        ))}
    </>
  );
  return (
    <Dialog title={title} wide footer={footer} onClose={onClose}>
      <FaultList title={starting.failure?.message} faults={starting.failure?.faults} />
      <div className="map-preview">
        <svg
          viewBox={`${-SQUARE} ${-SQUARE} ${(map.width + 2) * SQUARE} ${(map.height + 2) * SQUARE}`}
          role="img"
          aria-label="The map"
        >
          <DungeonDrawing map={map} />
          {map.start !== undefined && <Token at={map.start} side={0} icon={entry} />}
        </svg>
        <div tabIndex={0} role="group" aria-label="About the map">
          <p>
            {map.width} by {map.height} squares, with {counted(map.rooms.length, 'room')} and{' '}
            {counted(summary.doors, 'door')}
            {summary.secretDoors > 0 && ` (${summary.secretDoors} secret)`}. The game will stock it with monsters, traps
            and treasure.
          </p>
          <h3 className="caption">Left out or changed</h3>
          {summary.warnings.length === 0 && <p>Nothing.</p>}
          {summary.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          {description && <p className="muted">{description}</p>}
        </div>
      </div>
    </Dialog>
  );
}
