/** Moving, charging and jumping (p. 7–8). */
import { type Cell, distance } from '../../../dungeon/index.ts';
import { attempt, braveryTest } from '../checks.ts';
import { type Deeds, IN_CRAWL, note, spots } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import { lookAround } from '../exploration/discovery.ts';
import { armedTrapAt, fall, spring } from '../exploration/traps.ts';
import { activationOf, actorOf, foesBeside, frightens, has, modelAt } from '../models.ts';
import { type CavernState, type Model, PARTY } from '../state.ts';
import { harm } from './injury.ts';
import { gapTo, isPit, jumpFault, jumpTest, pathFault, stepCost } from './routes.ts';

/** Whether a charge at this square goes ahead: a hidden enemy must be spotted, and a Fearsome one dared. */
function dares(state: CavernState, model: Model, to: Cell, play: CavernPlay): boolean {
  const foes = foesBeside(state, model, to);
  if (!foes.every((foe) => spots(state, model, foe, play))) return false;
  if (!foes.some((foe) => frightens(foe, model)) || attempt(play, 'dare', model, braveryTest(state, model)).passed)
    return true;
  model.done = true;
  return false;
}

/** Monsters know where their own traps are, and only step into an open pit. */
export function trapUnder(state: CavernState, model: Model): ReturnType<typeof armedTrapAt> {
  if (has(model, 'fly') || has(model, 'ethereal')) return undefined;
  return model.home === PARTY || isPit(state, model.at) ? armedTrapAt(state, model.at) : undefined;
}

/** Goes along a path as far as the first surprise. Gives whether it got to the end untroubled. */
export function travel(
  state: CavernState,
  model: Model,
  path: readonly Cell[],
  how: 'walk' | 'jump',
  play: CavernPlay,
  aloft = false,
): boolean {
  const end = path.at(-1) ?? model.at;
  const charge = !aloft && foesBeside(state, model, end).length > 0;
  if (charge && !dares(state, model, end, play)) return false;
  const before = activationOf(state, model);
  const left = [...before.left, ...(model.aloft ? [] : foesBeside(state, model)).map(({ id }) => id)];
  const walked = [model.at];
  let { spent } = before;
  let surprise: (() => void) | undefined;
  for (const cell of path) {
    const sharing = modelAt(state, cell);
    spent += how === 'jump' ? distance(model.at, cell) : stepCost(state, model, cell);
    walked.push(cell);
    if (sharing) continue;
    model.at = cell;
    const trap = trapUnder(state, model);
    surprise = trap ? () => spring(state, model, trap, play) : lookAround(state, model, play);
    if (surprise) break;
  }
  model.aloft = aloft;
  const foes = aloft ? [] : foesBeside(state, model);
  note(state, model, { spent, left, halted: foes.length > 0, charged: foes.map(({ id }) => id) });
  const manner = how === 'walk' && foes.length > 0 ? 'charge' : how;
  if (play.listening) play.tell({ type: 'move', who: actorOf(model), path: walked, how: manner });
  surprise?.();
  for (const foe of model.vit > 0 ? foes : []) {
    const flinches =
      frightens(model, foe) && !foe.shaken && !attempt(play, 'stand', foe, braveryTest(state, foe)).passed;
    if (flinches) harm(state, foe, 0, 'nerves', model, play);
  }
  return !surprise;
}

export const MOVEMENT: Deeds<'move' | 'jump'> = {
  move: {
    phases: IN_CRAWL,
    refusal: (view, model, { path, aloft }) => pathFault(view, model, path, aloft),
    apply: (state, model, { path, aloft }, play) => void travel(state, model, path, 'walk', play, aloft),
  },
  jump: {
    phases: IN_CRAWL,
    refusal: (view, model, { to }) => jumpFault(view, model, to),
    apply(state, model, { to }, play) {
      const { passed, die } = attempt(play, 'jump', model, jumpTest(model, to));
      if (passed) return void travel(state, model, [to], 'jump', play);
      model.done = true;
      if (die === 1) fall(state, model, gapTo(state, model.at, to)?.[0] ?? to, play);
    },
  },
};
