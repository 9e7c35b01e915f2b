import type { Chapter } from '../engine/chapter.ts';

export const magicChapter: Chapter = {};
