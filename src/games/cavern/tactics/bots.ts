import { must } from '../../../core/errors.ts';
import type { Bot } from '../../../core/game.ts';
import type { CavernAction } from '../actions.ts';
import { idleReason } from '../answers.ts';
import { meleeFault } from '../combat/attacks.ts';
import { replacementFor } from '../heroes/recruits.ts';
import { inMelee, modelWithId, touches } from '../models.ts';
import { offers } from '../offers.ts';
import { numbersOf } from '../sheet.ts';
import type { CavernTypes, CavernView, Pending } from '../state.ts';
import { explore } from './exploring.ts';
import { fight } from './fighting.ts';
import { favouriteAdvance, shop } from './shopping.ts';

export const hold: Bot<CavernTypes> = {
  choose(view) {
    const { pending, phase, models } = view;
    if (pending?.kind === 'repulse') return { type: 'repulse', figure: pending.figure, push: false };
    if (pending) return must(offers(view)[0]);
    if (phase !== 'encounter') return { type: phase === 'town' ? 'set-out' : 'withdraw' };
    for (const model of models) {
      if (model.side !== view.asked || idleReason(view, model)) continue;
      const foes = models.filter((foe) => foe.side !== model.side && foe.vit > 0 && touches(view, model.at, foe.at));
      const target = foes.find((foe) => !meleeFault(view, model, foe));
      if (target) return { type: 'attack', figure: model.id, target: target.id };
    }
    return { type: 'end-half' };
  },
};

export function answer(view: CavernView, pending: Pending): CavernAction {
  if (pending.kind === 'recruit') return { type: 'recruit', hero: replacementFor(view) };
  const model = must(modelWithId(view, pending.figure));
  if (pending.kind === 'advance')
    return { type: 'choose', figure: model.id, choice: favouriteAdvance(model, pending.choices) };
  if (pending.kind === 'teleport') return must(offers(view)[0]);
  // Pushing earns a charge in reply, or frees a bow; but it also frees an enemy caster.
  const attacker = must(modelWithId(view, pending.attacker));
  const pinsCaster = Object.keys(attacker.sheet.spells).length > 0 && numbersOf(model.sheet).ranged.length === 0;
  return { type: 'repulse', figure: model.id, push: inMelee(view, model) && !pinsCaster };
}

/** Plays heroes and monsters alike, from what is on the table: it never reads the Games Master's secrets. */
export const tactician: Bot<CavernTypes> = {
  choose(view) {
    if (view.pending) return answer(view, view.pending);
    return { encounter: fight, exploration: explore, town: shop }[view.phase](view);
  },
};
