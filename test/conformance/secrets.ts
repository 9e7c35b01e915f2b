import { readdirSync } from 'node:fs';
import type { Random } from '../../src/core/dice/dice.ts';
import type { Viewer } from '../../src/core/game.ts';

/** Changes, in a copy of the state, as much as it can of what the viewer must not know. */
export type Disguise = (state, viewer: Viewer, random: Random) => void;

const folder = new URL('secrets/', import.meta.url);

/** By game id. A game with secrets has a file in secrets/ that exports `disguise`. */
export const disguises = new Map<string, Disguise>();
for (const file of readdirSync(folder)) {
  disguises.set(file.replace('.ts', ''), (await import(new URL(file, folder).href)).disguise);
}
