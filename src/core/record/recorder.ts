import { Dice, type Random, type Roll, type RollNote } from '../dice/dice.ts';
import { type Luck, luckAfter, NO_LUCK_YET } from '../dice/luck.ts';
import { type Streams, worldDice } from '../dice/streams.ts';
import type { Audience, Play } from '../game.ts';
import type { Told } from './position.ts';

/** A `Play` that notes everything a step rolls and tells. */
export class Recorder<Event> extends Dice implements Play<Event> {
  readonly dice: Dice = this;
  readonly listening = true;
  readonly faces: number[] = [];
  readonly told: Told<Event>[] = [];
  readonly luck: Luck[];
  /** Whether anything was left to chance. */
  usedChance = false;

  constructor(
    private readonly source: Dice,
    private readonly streams: Streams,
    luck: readonly Luck[],
  ) {
    super();
    this.luck = [...luck];
  }

  roll(count: number, sides: number, note?: RollNote): Roll {
    const roll = this.source.roll(count, sides, note);
    this.usedChance = true;
    this.faces.push(...roll.faces);
    if (note?.by !== undefined && !note.secret) {
      this.luck[note.by] = luckAfter(this.luck[note.by] ?? NO_LUCK_YET, roll, sides, note.wants);
    }
    return roll;
  }

  /** Bound, since generators are handed it by itself. */
  readonly world = (key: string): Random => {
    this.usedChance = true;
    return worldDice(this.streams, key);
  };

  tell(event: Event, audience?: Audience<Event>): void {
    // A copy, since an event may hold parts of the state that the rest of the step goes on to change.
    this.told.push(JSON.parse(JSON.stringify({ event, audience })) as Told<Event>);
  }
}
