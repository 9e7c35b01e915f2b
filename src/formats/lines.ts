import type { Path } from './faults.ts';

/** Told the line of each value in a file. */
export type Visit = (path: Path, line: number) => void;

interface Place {
  line?: number;
  readonly inner: Map<PropertyKey, Place>;
}

const ALL_FOUND = new Error('The rest of the file need not be walked.');

/** The line of each place, or of the nearest thing around it, from one walk through the file. */
export function linesFrom(walk: (visit: Visit) => void, paths: readonly Path[]): (number | undefined)[] {
  const root: Place = { inner: new Map() };
  const trails = paths.map((path) => {
    let place = root;
    const inwards = path.map((key) => {
      const inner: Place = place.inner.get(key) ?? { inner: new Map() };
      place.inner.set(key, inner);
      return (place = inner);
    });
    return [root, ...inwards];
  });
  const sought = new Set(trails.flat());
  try {
    walk((path, line) => {
      const place = path.reduce<Place | undefined>((outer, key) => outer?.inner.get(key), root);
      if (!place) return;
      place.line = line;
      if (sought.delete(place) && sought.size === 0) throw ALL_FOUND;
    });
  } catch (error) {
    if (error !== ALL_FOUND) throw error;
  }
  return trails.map((trail) => trail.findLast(({ line }) => line !== undefined)?.line);
}
