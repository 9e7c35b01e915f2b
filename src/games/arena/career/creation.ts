import type { Edition } from '../edition.ts';
import * as melee from '../editions/melee/creation.ts';

export function creationOf(edition: Edition): typeof melee {
  if (edition.id !== 'melee') throw new Error(`${edition.title} has no rules for creating figures.`);
  return melee;
}
