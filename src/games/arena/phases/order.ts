/** Whose turn it is to act: highest adjDX first, worked out afresh after every action. */
import { adjDx, speedOf } from '../combat/rolls.ts';
import type { Phase } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { actorOf, isFighting } from '../figure.ts';
import { attack, blowsOf } from '../options/attack.ts';
import { hasChoices } from '../options/choices.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';

/** A figure has not yet named its target, so it counts its best blow. */
export function priorityOf(view: Scene, figure: Figure): number {
  let best = -Infinity;
  if (!attack.barred(view, figure))
    for (const blow of blowsOf(view, figure)) best = Math.max(best, speedOf(view, blow));
  return best === -Infinity ? adjDx(view, figure) : best;
}

/** A roll stands for as long as it covers everyone who is tied. */
function breakTie(state: ArenaState, tied: readonly Figure[], play: ArenaPlay): Figure | undefined {
  if (tied.some(({ id }) => !state.tieOrder.includes(id))) {
    const entrants = tied.map(({ side }) => ({ by: side }));
    const { order, throws } = play.dice.rollOff(entrants, 'to act first');
    const ranked = order.map((index) => tied[index] as Figure);
    state.tieOrder = ranked.map(({ id }) => id);
    if (play.listening) {
      play.tell({ type: 'tie', figures: ranked.map(actorOf), throws: order.map((index) => throws[index] ?? []) });
    }
  }
  const first = state.tieOrder.find((id) => tied.some((figure) => figure.id === id));
  return tied.find(({ id }) => id === first);
}

/** The next figure that is due in this phase and has something to choose. Those with nothing are passed over. */
export function nextToAct(
  state: ArenaState,
  phase: Phase,
  isDue: (view: Scene, figure: Figure) => boolean,
  play: ArenaPlay,
): Figure | undefined {
  const waiting: { figure: Figure; priority: number }[] = [];
  for (const figure of state.figures) {
    if (figure.turn.askedIn === phase.id || !isFighting(figure) || !isDue(state, figure)) continue;
    waiting.push({ figure, priority: priorityOf(state, figure) });
  }
  for (let below = Infinity; ;) {
    let highest = -Infinity;
    for (const { priority } of waiting) if (priority < below && priority > highest) highest = priority;
    if (highest === -Infinity) return undefined;
    const tied: Figure[] = [];
    for (const { figure, priority } of waiting) {
      if (priority !== highest) continue;
      if (phase.alwaysAsks?.(state, figure) || hasChoices(state, figure, phase)) tied.push(figure);
      else figure.turn.askedIn = phase.id;
    }
    if (tied.length > 0) return tied.length === 1 ? tied[0] : breakTie(state, tied, play);
    below = highest;
  }
}
