/** What can be done with a map as a whole. */
import type { ReactNode } from 'react';
import { type Dungeon, MAX_SIDE, toDocument } from '../../../dungeon/index.ts';
import { freshDice } from '../../games/fresh-dice.ts';
import { gameCards } from '../../games/index.ts';
import { type Draft, gameOf } from '../../pages/setup/draft.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import type { MapEditorProps } from '../controls.tsx';
import { DUNGEON_GAMES } from '../games.ts';
import { blankDungeon, enlarged } from './edits.ts';
import { EXPORTS } from './exports.tsx';
import type { DungeonKit, KitProps } from './kit.ts';
import { mapsOf, withoutDeepest } from './levels.ts';
import { importedCrawl, withMap, withPlaceKey } from './place.ts';

const GROWTH = 8;

interface LevelPickerProps extends MapEditorProps {
  readonly level: number;
  onPick(level: number): void;
}

export function LevelPicker({ draft, level, onPick, onChange }: LevelPickerProps): ReactNode {
  const maps = mapsOf(draft);
  if (maps.length === 0) return null;
  const dig = (): void => {
    onChange(withPlaceKey(draft, 'maps', [...maps, toDocument(blankDungeon())]));
    onPick(maps.length + 1);
  };
  return (
    <div className="chips" role="group" aria-label="Levels">
      {maps.map((_, index) => (
        <button key={index} type="button" aria-pressed={index + 1 === level} onClick={() => onPick(index + 1)}>
          Level {index + 1}
        </button>
      ))}
      <button type="button" onClick={dig}>
        Add a level
      </button>
      {level > 1 && level === maps.length && (
        <button type="button" onClick={() => onChange(withoutDeepest(draft))}>
          Remove this level
        </button>
      )}
    </div>
  );
}

function Group({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="editor-form editor-part" role="group" aria-label={title}>
      <h2 className="caption">{title}</h2>
      {children}
    </div>
  );
}

interface MapActionsProps extends KitProps {
  readonly kit: DungeonKit;
  readonly level: number;
  onOpen(draft: Draft): void;
}

export function MapActions({ kit, level, onOpen, ...editing }: MapActionsProps): ReactNode {
  const { draft, map, onChange } = editing;
  const task = useTask();
  const stock = (given?: Dungeon): void =>
    task.run(async () => onChange(kit.stocked(draft, given, freshDice(), level)));
  const failure = <FailureDialog title="That did not work" task={task} />;
  if (!map) {
    return (
      <>
        <p className="editor-hint">This scenario has no map of its own: the game lays one out when it is played.</p>
        <div className="editor-buttons">
          <Button onPress={() => stock()}>Lay out its dungeon now</Button>
          <Button onPress={() => onChange(withMap(draft, blankDungeon()))}>Start a blank map</Button>
        </div>
        {failure}
      </>
    );
  }
  const title = String(draft.rest.title ?? 'Dungeon');
  const otherGames = gameCards.filter(({ id }) => DUNGEON_GAMES.includes(id) && id !== gameOf(draft));
  const grow = (across: number, down: number): void => {
    const [width, height] = [Math.min(map.width + across, MAX_SIDE), Math.min(map.height + down, MAX_SIDE)];
    onChange(withMap(draft, enlarged(map, width, height)));
  };
  return (
    <>
      <Group title="Stocking">
        <kit.Stocking {...editing} />
        <div className="editor-buttons">
          <Button onPress={() => stock(map)}>Roll its contents</Button>
          <Button onPress={() => stock()}>Generate a dungeon</Button>
        </div>
      </Group>
      <Group title={`${map.width} by ${map.height} squares`}>
        <div className="editor-buttons">
          <Button onPress={() => grow(GROWTH, 0)}>Extend east</Button>
          <Button onPress={() => grow(0, GROWTH)}>Extend south</Button>
        </div>
      </Group>
      <Group title="Save the map as">
        <div className="editor-buttons">
          {Object.entries(EXPORTS).map(([format, write]) => (
            <Button key={format} onPress={() => task.run(() => write({ title, map }))}>
              {format}
            </Button>
          ))}
          {otherGames.map((card) => (
            <Button key={card.id} onPress={() => onOpen(importedCrawl(card.id, { title, map }))}>
              A {card.title} scenario
            </Button>
          ))}
        </div>
      </Group>
      {failure}
    </>
  );
}
