/** What the `search` bot is told of encounters. Exploring and shopping are left to the tactician. */
import { type Guide, variedOffers, worthOfStrength } from '../../../core/guide.ts';
import { sumBy } from '../../../core/lists.ts';
import { rules } from '../rules.ts';
import type { CavernTypes, Model } from '../state.ts';

const STEPS_IN_A_HALF = 2500;
const DEEDS = ['move', 'attack', 'shoot', 'cast', 'web', 'breathe', 'done', 'repulse'];
/** A model is worth this much VIT just for being able to strike. */
const WORTH_OF_STANDING = 3;

function strength(models: readonly Model[]): number {
  return sumBy(models, ({ vit }) => (vit > 0 ? vit + WORTH_OF_STANDING : 0));
}

export const guide: Guide<CavernTypes> = {
  alternatives(view, usual, random) {
    if (view.phase !== 'encounter' || !DEEDS.includes(usual.type) || usual.type === 'done') return [];
    const deeds = rules.offers(view).filter(({ type, figure }) => figure === usual.figure && DEEDS.includes(type));
    return variedOffers(deeds, ['type', 'spell', 'target', 'push'], random);
  },
  budget: ({ models, asked }) => STEPS_IN_A_HALF / Math.max(1, models.filter(({ side }) => side === asked).length),
  worth: ({ models }, side) =>
    worthOfStrength(
      strength(models.filter(({ home }) => home === side)),
      strength(models.filter(({ home }) => home !== side)),
    ),
};
