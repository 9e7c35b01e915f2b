import type { Chapter } from '../engine/chapter.ts';

export const monstersChapter: Chapter = {};
