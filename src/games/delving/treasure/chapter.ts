import type { Chapter } from '../engine/chapter.ts';

export const treasureChapter: Chapter = {};
