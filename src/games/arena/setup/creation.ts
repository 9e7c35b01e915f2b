/** What an edition says about figures between fights. */
import type { Stakes } from '../state.ts';
import type { ArenaFigureDocument } from './figure-document.ts';
import type { Outfit } from './sheet.ts';
import type { z } from 'zod';

export interface FigureFault {
  /** The key of the figure that is at fault. */
  readonly key: keyof ArenaFigureDocument;
  readonly message: string;
}

/** A figure's derived numbers, with what it has ready. */
export interface Appraisal extends Outfit {
  readonly adjDx: number;
  readonly ma: number;
  /** Hits stopped from the front. */
  readonly stops: number;
  /** Negative when overspent. Always 0 for a monster. */
  readonly pointsLeft: number;
  /** Why it is illegal. Empty if it is legal. */
  readonly faults: readonly FigureFault[];
}

export type Attribute = 'st' | 'dx' | 'iq';

export interface Creation {
  /** Those that points are spent on. Left out, they are ST and DX. */
  readonly attributes?: readonly Attribute[];
  appraise(document: ArenaFigureDocument): Appraisal;
  /** The experience that buys one attribute point, and how many points it can ever buy. */
  readonly advanceCost: number;
  readonly mostAdvances: number;
  advanceRefusal(document: ArenaFigureDocument): string | undefined;
  advance(document: ArenaFigureDocument, attribute: Attribute): ArenaFigureDocument;
  /** What a win pays, against enemies whose attributes are this much higher. */
  winnersExperience(stakes: Stakes, outmatchedBy: number): number;
}

/** For `superRefine`: a figure's faults become the file's, each at its key. */
export function reportFaults(faults: readonly FigureFault[], document: object, context: z.RefinementCtx): void {
  for (const { key, message } of faults) {
    context.addIssue({ code: 'custom', path: key in document ? [key] : [], message });
  }
}

/** The figure once it has paid for one more point of an attribute, which stood at `from`. */
export function withPointBought<Document extends Pick<ArenaFigureDocument, 'experience' | 'advances'>>(
  document: Document,
  attribute: Attribute,
  from: number,
  cost: number,
): Document {
  const { experience = 0, advances = 0 } = document;
  return { ...document, [attribute]: from + 1, experience: experience - cost, advances: advances + 1 };
}
