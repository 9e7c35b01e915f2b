import type { Chapter } from '../engine/chapter.ts';
import { refereeNarrators } from './events.ts';
import { GENERATORS } from './generators.ts';
import { TERMS } from '../data/terms.ts';
import { reviewCampaign } from './goal.ts';
import { rule, rulingTask } from './oracle.ts';

export const refereeChapter: Chapter = {
  commands: { rule },
  tasks: { ruling: rulingTask },
  places: { field: { view: (_, place) => place } },
  generators: GENERATORS,
  catalog: { terms: TERMS },
  afterStep: reviewCampaign,
  narrators: refereeNarrators,
};
