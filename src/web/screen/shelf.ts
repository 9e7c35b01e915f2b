/** Saved sheets, in this browser or in a file. Each holds its finished text, so it opens whatever later dice would roll. */
import { z } from 'zod';
import { Refusal } from '../../core/errors.ts';
import { checked } from '../../formats/checking.ts';
import { readDocument } from '../../formats/document.ts';
import { checkSize, LARGEST_SCENARIO_BYTES } from '../../formats/limits.ts';
import { changesSchema, type Prep, recipeFault, recipeSchema, type Sheet, sheetSchema } from './recipe.ts';
import { sheetOf } from './sheet.ts';

const PREFIX = 'tenfoot.referee.';

const savedSchema = z.object({
  format: z.literal(1),
  savedAt: z.iso.datetime(),
  recipe: recipeSchema,
  changes: changesSchema,
  sheet: sheetSchema,
});
export type Saved = z.infer<typeof savedSchema>;

export function savedText({ recipe, changes }: Prep, sheet: Sheet): string {
  return JSON.stringify({ format: 1, savedAt: new Date().toISOString(), recipe, changes, sheet } satisfies Saved);
}

const sameSheet = (a: Sheet, b: Sheet): boolean =>
  JSON.stringify(sheetSchema.parse(a)) === JSON.stringify(sheetSchema.parse(b));

export function reopened({ recipe, changes, sheet }: Saved): Prep {
  const rollsTheSame = !recipeFault(recipe) && sameSheet(sheetOf({ recipe, changes }), sheet);
  return { recipe, changes: rollsTheSame ? changes : { ...changes, frozen: sheet } };
}

export function readSaved(bytes: Uint8Array, fileName: string): Saved {
  checkSize(bytes, LARGEST_SCENARIO_BYTES, 'saved sheet', fileName);
  const source = readDocument(bytes, fileName);
  if (!z.object({ recipe: z.object({}) }).safeParse(source.value).success)
    throw new Refusal('It was not saved from the referee’s screen. Maps, games and scenarios open from the home page.');
  return checked(savedSchema, source);
}

/** Whatever cannot be read is left where it is. */
function onShelf(id: string): Saved | undefined {
  try {
    return savedSchema.parse(JSON.parse(localStorage.getItem(PREFIX + id) ?? ''));
  } catch {
    return undefined;
  }
}

/** Newest first. */
export function shelved(): (Saved & { readonly id: string })[] {
  const ids = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  const sheets = ids.flatMap((id) => {
    const saved = onShelf(id);
    return saved ? { ...saved, id } : [];
  });
  return sheets.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
}

/** Whether the shelf holds it just as it is. */
export function isShelved(id: string, { recipe, changes }: Prep): boolean {
  const saved = onShelf(id);
  return JSON.stringify([saved?.recipe, saved?.changes]) === JSON.stringify([recipe, changes]);
}

export function shelve(id: string, prep: Prep, sheet: Sheet): void {
  try {
    localStorage.setItem(PREFIX + id, savedText(prep, sheet));
  } catch {
    throw new Refusal('This browser has no room for it. Download it as a file instead, or delete an older sheet.');
  }
}

export const unshelve = (id: string): void => localStorage.removeItem(PREFIX + id);
