/** Changes to the map of a hex scenario, and to where its figures stand. */
import type { FigureDocument } from '../../../core/module.ts';
import { valueAt } from '../../../formats/checking.ts';
import { editionOf } from '../../../games/arena/edition.ts';
import { mapSchema } from '../../../games/arena/setup/map-document.ts';
import type { ArenaMap } from '../../../games/arena/state.ts';
import { coordinatesOf, type Hex, hexAt } from '../../../hex/index.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { withKey } from '../../games/with-key.ts';
import type { Draft } from '../../pages/setup/draft.ts';

/** Undefined if the map has a fault. */
export function arenaOf({ module }: GameUi, given: unknown): ArenaMap | undefined {
  const { tables } = editionOf({ edition: module.id });
  return given === undefined ? Object.values(tables.maps)[0] : mapSchema(tables).safeParse(given).data;
}

export function hexOf(figure: FigureDocument): Hex | undefined {
  const at = valueAt(figure, ['at']);
  return Array.isArray(at) ? hexAt(Number(at[0]), Number(at[1])) : undefined;
}

/** The figure on that hex, or with none, at its side's entrance. */
export function standing(figure: FigureDocument, hex?: Hex): FigureDocument {
  return withKey(figure, 'at', hex === undefined ? undefined : coordinatesOf(hex));
}

export interface FigurePlace {
  readonly side: number;
  readonly entry: number;
}

export const isAt = (one: FigurePlace, other: FigurePlace): boolean =>
  one.side === other.side && one.entry === other.entry;

function withFigures(draft: Draft, change: (figure: FigureDocument, place: FigurePlace) => FigureDocument[]): Draft {
  const sides = draft.sides.map((own, side) => ({
    ...own,
    figures: own.figures.flatMap(({ figure }, entry) => change(figure, { side, entry })).map((figure) => ({ figure })),
  }));
  return { ...draft, sides };
}

export function withFigure(draft: Draft, place: FigurePlace, changed: FigureDocument): Draft {
  return withFigures(draft, (figure, each) => [isAt(each, place) ? changed : figure]);
}

export function withNewFigure(draft: Draft, side: number, figure: FigureDocument): Draft {
  const sides = draft.sides.map((own, index) =>
    index === side ? { ...own, figures: [...own.figures, { figure }] } : own,
  );
  return { ...draft, sides };
}

/** Takes one from a figure's `count` for each time that its place is given. */
export function without(draft: Draft, places: readonly FigurePlace[]): Draft {
  if (places.length === 0) return draft;
  return withFigures(draft, (figure, place) => {
    const left = Number(figure.count ?? 1) - places.filter((each) => isAt(each, place)).length;
    return left > 0 ? [withKey(figure, 'count', left > 1 ? left : undefined)] : [];
  });
}

/** `paint` is `floor`, `wall`, `pit` or `door`, or a side's number for its entrance. */
export function painted(draft: Draft, map: ArenaMap, hexes: readonly Hex[], paint: string | number): Draft {
  const stroke = new Set(hexes);
  const repainted = (before: readonly Hex[] = [], gains: boolean): [number, number][] =>
    [...before.filter((hex) => !stroke.has(hex)), ...(gains ? stroke : [])].map(coordinatesOf);
  const isFloor = paint !== 'wall' && paint !== 'pit';
  const floor = repainted(map.hexes, isFloor);
  if (floor.length < 2) return draft;
  const entrances = Array.from({ length: Math.max(draft.sides.length, map.entrances.length) }, (_, side) =>
    repainted(map.entrances[side], paint === side),
  );
  const lists = { pits: repainted(map.pits, paint === 'pit'), doorway: repainted(map.doorway, paint === 'door') };
  const drawn = {
    name: map.name,
    east: map.east,
    ...(map.roofed && { roofed: true }),
    hexes: floor,
    ...Object.fromEntries(Object.entries(lists).filter(([, { length }]) => length > 0)),
    entrances: entrances.filter(({ length }) => length > 0),
  };
  const cleared = withFigures(draft, (figure) => [
    !isFloor && stroke.has(hexOf(figure) ?? NaN) ? standing(figure) : figure,
  ]);
  return { ...cleared, rest: withKey(draft.rest, 'map', drawn) };
}
