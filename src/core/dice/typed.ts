import { counted } from '../words.ts';
import type { Side } from '../game.ts';
import { Dice, type Roll, type RollNote, rollOf } from './dice.ts';

export interface DiceRequest {
  readonly side: Side;
  readonly count: number;
  readonly sides: number;
  readonly why: string;
}

/** The faces of one roll, or null for "roll this one for me". */
export type TypedFaces = readonly number[] | null;

/** Abandons a step that needs a roll nobody has typed yet. The driver runs it again once the faces arrive. */
export class FacesNeeded extends Error {
  constructor(readonly request: DiceRequest) {
    super('A player must roll.');
  }
}

export function facesRefusal({ count, sides }: DiceRequest, faces: TypedFaces): string | undefined {
  if (faces === null) return undefined;
  if (faces.length !== count) return `This roll needs ${counted(count, 'die', 'dice')}, not ${faces.length}.`;
  const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
  return wrong === undefined ? undefined : `A ${sides}-sided die cannot show ${wrong}.`;
}

/** Takes the public rolls of some sides from their players, and all others from `automatic`. */
export class TypedDice extends Dice {
  private used = 0;

  constructor(
    private readonly automatic: Dice,
    private readonly typingSides: readonly Side[],
    private readonly typed: readonly TypedFaces[],
  ) {
    super();
  }

  roll(count: number, sides: number, note?: RollNote): Roll {
    const side = note?.by;
    if (!note || side === undefined || note.secret || count === 0 || !this.typingSides.includes(side)) {
      return this.automatic.roll(count, sides, note);
    }
    const faces = this.typed[this.used++];
    if (faces === undefined) throw new FacesNeeded({ side, count, sides, why: note.why });
    return faces === null ? this.automatic.roll(count, sides, note) : rollOf(faces);
  }
}
