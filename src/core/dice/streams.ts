import { Dice, Random, type Roll, type RollNote } from './dice.ts';
import { branch, hashSeed, SeededDice, type StreamState } from './seeded.ts';

/** A match's separate streams, so that a secret roll or a bot's whim never shifts a public die. */
export interface Streams {
  readonly open: StreamState;
  readonly secret: StreamState;
  readonly world: StreamState;
  readonly bots: StreamState;
}

export function streamsFor(seed: string): Streams {
  const root = hashSeed(seed);
  return { open: branch(root, 0), secret: branch(root, 1), world: branch(root, 2), bots: branch(root, 3) };
}

export class StreamDice extends Dice {
  private readonly open: SeededDice;
  private readonly secret: SeededDice;

  constructor(private readonly start: Streams) {
    super();
    this.open = new SeededDice(start.open);
    this.secret = new SeededDice(start.secret);
  }

  get streams(): Streams {
    return { ...this.start, open: this.open.state, secret: this.secret.state };
  }

  roll(count: number, sides: number, note?: RollNote): Roll {
    return (note?.secret ? this.secret : this.open).roll(count, sides);
  }
}

export function worldDice(streams: Streams, key: string): Random {
  return new SeededDice(hashSeed(key, streams.world));
}

/**
 * A bot's dice depend on the seed and the step alone, so it decides alike on any thread and after any restart.
 * Most decisions need none, so they are seeded on first use.
 */
export class BotDice extends Random {
  private dice: SeededDice | undefined;

  constructor(
    private readonly stream: StreamState,
    private readonly step: number,
  ) {
    super();
  }

  fraction(): number {
    this.dice ??= new SeededDice(branch(this.stream, this.step));
    return this.dice.fraction();
  }
}
