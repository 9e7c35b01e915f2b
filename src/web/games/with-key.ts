import { looseKey } from '../../core/names.ts';

/** The mapping with this key, however it was spelled, set or removed. */
export function withKey(mapping: unknown, key: string, value: unknown): Record<string, unknown> {
  const others = Object.entries(mapping ?? {}).filter(([given]) => looseKey(given) !== looseKey(key));
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
}
