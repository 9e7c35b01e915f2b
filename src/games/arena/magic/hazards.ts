/** What the ground does to those who cross it or stay on it. */
import { type Hex, neighbors } from '../../../hex/index.ts';
import { knockDown } from '../combat/injury.ts';
import { keepsFeet } from '../combat/rolls.ts';
import type { Phase, Step } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { fits } from '../facing.ts';
import { announce, isFighting } from '../figure.ts';
import { stepTo } from '../movement/step.ts';
import type { ArenaState, Figure } from '../state.ts';
import { isHelpless, paceOf } from './effects.ts';
import { removePatches } from './enchant.ts';
import { burn, HITS_PASSING_FIRE, HITS_STAYING_IN_FIRE } from './harm.ts';
import type { Patch } from './state.ts';
import { fearsFire, patchUnder } from './terrain.ts';

/** Lets everyone know of these patches. */
export function uncover(state: ArenaState, found: (patch: Patch) => boolean, play: ArenaPlay): void {
  const secret = state.terrain.filter((patch) => patch.knownTo !== null && found(patch));
  if (secret.length === 0) return;
  const known = state.terrain.filter((patch) => !secret.includes(patch));
  state.terrain = [...known, ...secret.map((patch) => ({ ...patch, knownTo: null }))];
  for (const kind of new Set(secret.map((patch) => patch.kind))) {
    const hexes: Hex[] = secret.filter((patch) => patch.kind === kind).map(({ hex }) => hex);
    play.tell({ type: 'terrain', kind, hexes, change: 'found' });
  }
}

/** Whether a figure keeps its feet, if the floor under it is slippery. */
export function staysUp(state: ArenaState, figure: Figure, play: ArenaPlay): boolean {
  const slick = patchUnder(state, figure, 'slippery');
  if (!slick) return true;
  uncover(state, ({ key }) => key === slick.key, play);
  return keepsFeet(state, figure, 3, play);
}

/** For `Edition.enter`: a figure has just stepped into a hex. Returns whether it can go on. */
export function crossTerrain(state: ArenaState, figure: Figure, { isLast }: Step, play: ArenaPlay): boolean {
  if (state.terrain.length === 0) return true;
  for (const patch of [patchUnder(state, figure, 'shadow'), patchUnder(state, figure, 'fire')]) {
    if (patch?.unreal === 'image') removePatches(state, ({ key }) => key === patch.key, play);
  }
  const wasUp = figure.posture === 'standing';
  if (wasUp && !staysUp(state, figure, play)) {
    knockDown(figure, play);
    return false;
  }
  const fire = patchUnder(state, figure, 'fire');
  if (fire && !isLast) burn(state, figure, fire, HITS_PASSING_FIRE, play);
  return isFighting(figure) && (!wasUp || figure.posture === 'standing');
}

/** An animal will not stay in fire. Returns whether it has found a hex to step out into. */
function bolts(state: ArenaState, figure: Figure, play: ArenaPlay): boolean {
  const isHeld = figure.brawl !== null || isHelpless(state, figure) || paceOf(state, figure) === 0;
  if (isHeld || !fearsFire(state, figure)) return false;
  const { facing, turn } = figure;
  const hex = neighbors(figure.hex).find(
    (next) => fits(state, figure, next, facing) && !patchUnder(state, { ...figure, hex: next }, 'fire'),
  );
  if (hex === undefined) return false;
  announce(play, figure, 'bolt');
  stepTo(figure, { hex, facing }, 'scramble', play);
  turn.moved++;
  return true;
}

/** Follows movement: those who ended in fire burn, and those who stood still on a slippery floor may fall. */
export const hazardsPhase: Phase = {
  id: 'hazards',
  heading: 'Movement',
  step(state, play) {
    if (state.terrain.length === 0) return false;
    for (const figure of state.figures) {
      if (!isFighting(figure) || figure.turn.weathered) continue;
      figure.turn.weathered = true;
      const stoodStill = figure.turn.moved === 0 && figure.posture === 'standing';
      if (stoodStill && !staysUp(state, figure, play)) knockDown(figure, play);
      const fire = patchUnder(state, figure, 'fire');
      if (!fire) continue;
      if (!bolts(state, figure, play)) burn(state, figure, fire, HITS_STAYING_IN_FIRE, play);
      return true;
    }
    return false;
  },
};
