import type { Fate } from '../../core/module.ts';
import { tallyOf } from './combat/injury.ts';
import { editionOf } from './edition.ts';
import type { ArenaState, Figure, Tally } from './state.ts';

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

export function fatesOf(state: ArenaState): Fate[] {
  return state.figures.map((figure) => {
    const tally = tallyOf(state, figure);
    const { origin } = tally;
    const { name } = figure.sheet;
    const alive = survives(state, figure);
    const experience = alive ? editionOf(state).experience(state, figure) : 0;
    const fate = {
      side: figure.side,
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
