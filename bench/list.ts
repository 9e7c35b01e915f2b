import { cavernLair } from './cavern-lair.ts';
import type { Benchmark } from './harness/benchmark.ts';
import { meleeBattle } from './melee-battle.ts';
import { meleeHoldDuel } from './melee-hold-duel.ts';
import { meleeMemory } from './melee-memory.ts';
import { meleeOdds } from './melee-odds.ts';
import { meleeTacticians } from './melee-tacticians.ts';
import { underearthChasm } from './underearth-chasm.ts';

// prettier-ignore
export const BENCHMARKS: readonly Benchmark[] = [
  meleeHoldDuel,
  meleeTacticians,
  meleeBattle,
  meleeMemory,
  meleeOdds,
  underearthChasm,
  cavernLair,
];
