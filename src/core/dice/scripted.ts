import { Dice, type Roll, type RollNote, rollOf } from './dice.ts';

/** Dice that show the given faces in order. */
export class ScriptedDice extends Dice {
  private readonly faces: number[];

  constructor(faces: readonly number[] = []) {
    super();
    this.faces = [...faces];
  }

  get unused(): readonly number[] {
    return this.faces;
  }

  add(...faces: number[]): void {
    this.faces.push(...faces);
  }

  roll(count: number, sides: number, note?: RollNote): Roll {
    const wanted = `${count}d${sides} ${note?.why ?? ''}`.trim();
    if (this.faces.length < count) throw new Error(`The script has no faces left for ${wanted}.`);
    const faces = this.faces.splice(0, count);
    if (faces.some((face) => face < 1 || face > sides)) throw new Error(`${faces.join(', ')} cannot be ${wanted}.`);
    return rollOf(faces);
  }
}
