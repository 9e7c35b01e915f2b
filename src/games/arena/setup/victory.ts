/** A scenario's `victory` list. */
import { z } from 'zod';
import { looseKey, unknownName } from '../../../core/names.ts';
import { MOST_FIGURES, type ReportFault } from '../../../core/scenario.ts';
import { fields, givenName, wholeNumber } from '../../../core/schema.ts';
import type { ArenaSetup } from '../state.ts';
import type { Result } from '../victory.ts';

const names = z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(givenName).max(100));
const count = wholeNumber(0, MOST_FIGURES);

const result = fields({
  winner: givenName.optional(),
  grade: givenName.optional(),
  reason: z.string().trim().min(1).max(300).optional(),
  atOnce: z.boolean().default(false),
  fallen: names.default([]),
  surviving: names.default([]),
  casualties: fields({ side: givenName, atLeast: count.default(0), atMost: count.default(MOST_FIGURES) }).optional(),
}).refine(({ atOnce, fallen, casualties }) => !atOnce || fallen.length > 0 || (casualties?.atLeast ?? 0) > 0, {
  message: 'A result that comes at once needs someone to fall.',
});

export const victorySchema = z.array(result).max(50).optional();
export type VictoryDocument = z.output<typeof victorySchema>;

type Path = readonly (string | number)[];

/** Finds figures and sides by name, and reports those that are not there. */
export class Directory {
  constructor(
    private readonly setup: ArenaSetup,
    private readonly report: ReportFault,
  ) {}

  private placeOf(kind: string, name: string, known: readonly string[], path: Path): number {
    const place = known.findIndex((each) => each === name || (looseKey(each) || each) === looseKey(name));
    if (place < 0) this.report(path, unknownName(kind, name, known));
    return place;
  }

  side(name: string, path: Path): number {
    const known = this.setup.sides.map((each) => each.name);
    return this.placeOf('side', name, known, path);
  }

  figure(name: string, path: Path): string {
    const known = this.setup.figures.map(({ sheet }) => sheet.name);
    return this.setup.figures[this.placeOf('figure', name, known, path)]?.id ?? '';
  }
}

function resultOf(written: z.output<typeof result>, path: Path, directory: Directory): Result {
  const { winner, grade, atOnce, casualties } = written;
  const ids = (key: 'fallen' | 'surviving'): string[] =>
    written[key].map((name) => directory.figure(name, [...path, key]));
  return {
    winner: winner === undefined ? null : directory.side(winner, [...path, 'winner']),
    ...(grade && { grade }),
    reason: written.reason ?? 'The scenario’s condition was met.',
    atOnce,
    fallen: ids('fallen'),
    surviving: ids('surviving'),
    ...(casualties && {
      casualties: { ...casualties, side: directory.side(casualties.side, [...path, 'casualties']) },
    }),
  };
}

export function withVictory(setup: ArenaSetup, victory: VictoryDocument, report: ReportFault): ArenaSetup {
  if (!victory) return setup;
  const directory = new Directory(setup, report);
  const results = victory.map((written, place) => resultOf(written, ['victory', place], directory));
  return { ...setup, options: { ...setup.options, results } };
}
