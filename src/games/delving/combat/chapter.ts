import type { Chapter } from '../engine/chapter.ts';
import { battleTask } from './battle.ts';
import { combatNarrators } from './narrate.ts';

export const combatChapter: Chapter = { tasks: { battle: battleTask }, narrators: combatNarrators };
