import { Random } from './dice.ts';

export type StreamState = readonly [number, number, number, number];

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Stirs a number into all four words, giving an unrelated stream. */
export function branch(from: StreamState, salt: number): StreamState {
  const a = scramble(from[0] + from[3] + Math.imul(salt + 1, 0x9e3779b9));
  const b = scramble(from[1] + a);
  const c = scramble(from[2] + b);
  return [a, b, c, scramble(from[3] + c)];
}

const ROOT: StreamState = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];

/** Similar texts, such as "1" and "2", give unrelated streams. */
export function hashSeed(text: string, from: StreamState = ROOT): StreamState {
  let state = branch(from, text.length);
  for (let index = 0; index < text.length; index++) state = branch(state, text.charCodeAt(index));
  return state;
}

/** xoshiro128**, by Blackman and Vigna. */
export class SeededDice extends Random {
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  constructor(state: StreamState) {
    super();
    this.a = state[0];
    this.b = state[1];
    this.c = state[2];
    this.d = state[3];
  }

  get state(): StreamState {
    return [this.a, this.b, this.c, this.d];
  }

  fraction(): number {
    const scaled = Math.imul(this.b, 5);
    const result = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = this.b << 9;
    this.c ^= this.a;
    this.d ^= this.b;
    this.b ^= this.c;
    this.a ^= this.d;
    this.c ^= shifted;
    this.d = (this.d << 11) | (this.d >>> 21);
    return (result >>> 0) / 0x1_0000_0000;
  }
}

export function seededDice(seed: string): SeededDice {
  return new SeededDice(hashSeed(seed));
}
