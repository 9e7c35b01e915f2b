/** Delving Deeper's deeper levels. The editor's tools know only a first level, so each is shown to them as one. */
import { valueAt } from '../../../formats/checking.ts';
import { withKey } from '../../games/with-key.ts';
import type { Draft } from '../../pages/setup/draft.ts';
import type { Mapping } from '../controls.tsx';
import { keyOf } from './key.ts';
import { placeOf, withPlaceKey } from './place.ts';

const levelOf = (entry: Mapping): number => Number(valueAt(entry, ['level']) ?? 1);

export const mapsOf = (draft: Draft): unknown[] => (valueAt(placeOf(draft), ['maps']) ?? []) as unknown[];

function withLevels(draft: Draft, maps: readonly unknown[], key: readonly Mapping[]): Draft {
  return withPlaceKey(withPlaceKey(draft, 'maps', maps), 'key', key.length > 0 ? key : undefined);
}

export function levelAlone(draft: Draft, level: number): Draft {
  if (mapsOf(draft).length < 2) return draft;
  const key = (keyOf(draft) ?? []).filter((entry) => levelOf(entry) === level);
  const unnumbered = key.map((entry) => withKey(entry, 'level', undefined));
  return withLevels(draft, mapsOf(draft).slice(level - 1, level), unnumbered);
}

/** Puts back what `levelAlone` took out, with whatever else has been changed. */
export function withLevel(draft: Draft, level: number, edited: Draft): Draft {
  if (mapsOf(draft).length < 2) return edited;
  const others = (keyOf(draft) ?? []).filter((entry) => levelOf(entry) !== level);
  const own = (keyOf(edited) ?? []).map((entry) => (level === 1 ? entry : { level, ...entry }));
  const key = [...others, ...own].sort((one, other) => levelOf(one) - levelOf(other));
  return withLevels(edited, mapsOf(draft).with(level - 1, mapsOf(edited)[0]), key);
}

export function withoutDeepest(draft: Draft): Draft {
  const maps = mapsOf(draft).slice(0, -1);
  const key = (keyOf(draft) ?? []).filter((entry) => levelOf(entry) <= maps.length);
  return withLevels(draft, maps, key);
}
