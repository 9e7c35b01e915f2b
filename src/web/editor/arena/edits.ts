/** Changes to the map of a hex scenario, and to where its figures stand. */
import type { FigureDocument } from '../../../core/module.ts';
import { valueAt } from '../../../formats/checking.ts';
import { mapSchema } from '../../../games/arena/setup/map-document.ts';
import type { ArenaMap, ArenaSetup } from '../../../games/arena/state.ts';
import { coordinatesOf, type Hex, hexAt } from '../../../hex/index.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { withKey } from '../../games/with-key.ts';
import type { Draft } from '../../pages/setup/draft.ts';

/** A printed map is found by setting up a fight on it, since the scenario itself may be unfinished. */
export function arenaOf({ module, figures }: GameUi, given: unknown): ArenaMap | undefined {
  if (typeof given === 'object') return mapSchema({ maps: {} }).safeParse(given).data;
  const sides = ['Blue', 'Red'].map((name) => ({ name, figures: [figures.newFigure()] }));
  const fight = module.scenarioSchema.safeParse({
    format: 1,
    game: module.id,
    sides,
    ...(given !== undefined && { map: given }),
  });
  return (fight.data?.setup as ArenaSetup | undefined)?.map;
}

export function hexOf(figure: FigureDocument): Hex | undefined {
  const at = valueAt(figure, ['at']);
  return Array.isArray(at) ? hexAt(Number(at[0]), Number(at[1])) : undefined;
}

export function withFigures(
  draft: Draft,
  change: (figure: FigureDocument, side: number, entry: number) => FigureDocument,
): Draft {
  const sides = draft.sides.map((side, index) => ({
    ...side,
    figures: side.figures.map(({ figure }, entry) => ({ figure: change(figure, index, entry) })),
  }));
  return { ...draft, sides };
}

/** Sends the figures on these hexes back to their entrances. */
export function vacated(draft: Draft, hexes: readonly Hex[]): Draft {
  return withFigures(draft, (figure) =>
    hexes.includes(hexOf(figure) ?? NaN) ? withKey(withKey(figure, 'at', undefined), 'facing', undefined) : figure,
  );
}

/** A number is that side's entrance. */
export type Paint = 'floor' | 'wall' | 'pit' | number;

export function painted(draft: Draft, map: ArenaMap, hexes: readonly Hex[], paint: Paint): Draft {
  const repainted = (before: readonly Hex[] = [], gains: boolean): [number, number][] =>
    [...before.filter((hex) => !hexes.includes(hex)), ...(gains ? hexes : [])].map(coordinatesOf);
  const isFloor = paint !== 'wall' && paint !== 'pit';
  const floor = repainted(map.hexes, isFloor);
  if (floor.length < 2) return draft;
  const pits = repainted(map.pits, paint === 'pit');
  const entrances = Array.from({ length: Math.max(draft.sides.length, map.entrances.length) }, (_, side) =>
    repainted(map.entrances[side], paint === side),
  );
  const drawn = {
    name: map.name,
    east: map.east,
    hexes: floor,
    ...(pits.length > 0 && { pits }),
    entrances: entrances.filter(({ length }) => length > 0),
  };
  return { ...(isFloor ? draft : vacated(draft, hexes)), rest: withKey(draft.rest, 'map', drawn) };
}
