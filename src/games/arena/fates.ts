import type { Fate } from '../../core/module.ts';
import { tallyOf } from './combat/injury.ts';
import { editionOf } from './edition.ts';
import type { ArenaState, Figure, Tally } from './state.ts';
import { homeSideOf } from './magic/effects.ts';

/** In a fight to the death, the winners spare nobody. */
function survives({ stakes, outcome }: ArenaState, { status, side }: Figure): boolean {
  if (status !== 'unconscious') return status !== 'dead';
  return stakes !== 'death' || !outcome || outcome.winner === null || outcome.winner === side;
}

function conditionOf(figure: Figure, alive: boolean, { felledBy, taken }: Tally): string {
  const by = felledBy === null ? '' : ` by ${felledBy}`;
  if (!alive) return `slain${by}`;
  if (figure.status === 'unconscious') return `knocked out${by}`;
  if (figure.status !== 'fighting') return figure.status;
  return taken > 0 ? 'wounded' : 'unhurt';
}

/** What belongs to one scenario, and is not kept on a roster. */
const PLACEMENT = ['count', 'at', 'facing'];

/** Whether a figure came by magic: a summoned being, an image or an illusion. */
export function isCreation(state: ArenaState, figure: Figure): boolean {
  return figure.conjured === true || (figure.twinned === true && tallyOf(state, figure).name === undefined);
}

export function fatesOf(state: ArenaState): Fate[] {
  return state.figures
    .filter((figure) => !isCreation(state, figure))
    .map((figure) => {
      const tally = tallyOf(state, figure);
      const { origin } = tally;
      const name = tally.name ?? figure.sheet.name;
      const alive = survives(state, figure);
      const experience = alive ? editionOf(state).experience(state, figure) : 0;
      const fate = {
        side: homeSideOf(figure),
        name,
        alive,
        condition: conditionOf(figure, alive, tally),
        experience,
        damageDealt: tally.dealt,
        damageTaken: tally.taken,
      };
      if (!origin) return fate;
      if (!alive) return { ...fate, entry: origin.entry };
      const kept = Object.fromEntries(Object.entries(origin.document).filter(([key]) => !PLACEMENT.includes(key)));
      const total = Math.max(0, Number(kept.experience ?? 0) + experience);
      return { ...fate, entry: origin.entry, figure: { ...kept, name, experience: total } };
    });
}
