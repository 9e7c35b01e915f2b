import type { Chapter } from '../engine/chapter.ts';
import { magicNarrators } from './events.ts';

export const magicChapter: Chapter = { narrators: magicNarrators };
