import type { Chapter } from '../engine/chapter.ts';
import { characterNarrators } from './events.ts';

export const characterChapter: Chapter = {
  narrators: characterNarrators,
  effects: { 'out-cold': { name: 'Out cold', flags: ['helpless'] } },
};
