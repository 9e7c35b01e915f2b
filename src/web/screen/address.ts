/** The recipe is the query, where it can be read and typed. The changes follow a `#`, so they reach no server. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { Refusal } from '../../core/errors.ts';
import { LARGEST_SCENARIO_BYTES } from '../../formats/limits.ts';
import { type Changes, changesSchema, type Prep, recipeFault, recipeSchema, UNCHANGED } from './recipe.ts';

function packed(changes: Changes): string {
  const bytes = deflateSync(strToU8(JSON.stringify(changes)));
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpacked(text: string): Changes {
  try {
    const bytes = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = strFromU8(inflateSync(bytes, { out: new Uint8Array(LARGEST_SCENARIO_BYTES) }));
    return changesSchema.parse(JSON.parse(json));
  } catch {
    throw new Refusal(
      'The changes at the end of this link are damaged. It may have been cut short when it was copied.',
    );
  }
}

/** `saved` is its place on this browser's shelf, if it came from there. */
export function addressOf({ recipe, changes }: Prep, saved?: string): string {
  const given = Object.entries({ ...recipe, saved }).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const changed = JSON.stringify(changes) !== JSON.stringify(UNCHANGED);
  return `/referee?${query}${changed ? `#${packed(changes)}` : ''}`;
}

export function prepAt(search: string, hash: string): Prep {
  const { kind = 'dungeon', seed, level, type, count } = Object.fromEntries(new URLSearchParams(search));
  const number = (text?: string): number | undefined => (text ? Number(text) : undefined);
  const read = recipeSchema.safeParse({
    kind,
    seed,
    level: number(level),
    type: type || undefined,
    count: number(count),
  });
  if (!read.success)
    throw new Refusal(`This link’s ${String(read.error.issues[0]?.path[0])} is not one that can be rolled.`);
  const fault = recipeFault(read.data);
  const changes = hash.length > 1 ? unpacked(hash.slice(1)) : UNCHANGED;
  if (fault && !changes.frozen) throw new Refusal(fault);
  return { recipe: read.data, changes };
}
