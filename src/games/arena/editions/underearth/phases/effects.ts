/** Phase V, when all that was announced takes effect, and the effects of hits: combat 9.1 to 9.4. */
import { dropReady } from '../../../combat/dropped.ts';
import { knockDown, putOut, takeHits } from '../../../combat/injury.ts';
import { editionOf, type Phase } from '../../../edition.ts';
import type { ArenaPlay } from '../../../events.ts';
import { announce, figureOf, findFigure, isFighting } from '../../../figure.ts';
import { isWeapon } from '../../../gear.ts';
import { isHelpless, originOf } from '../../../magic/effects.ts';
import { isCasterOut, tidyMagic, vanish } from '../../../magic/enchant.ts';
import { staysUp } from '../../../magic/hazards.ts';
import { wearOff } from '../../../magic/renewing.ts';
import type { ArenaState, Figure } from '../../../state.ts';
import { hitsComing } from '../blows.ts';
import { isAtBrink, teeter } from '../chasm.ts';
import { tellRound } from '../events.ts';
import { inOrderOfAnnouncing, roundOptionFor } from './options.ts';

function landBlows(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  const { turn } = figure;
  let burns = Math.min(turn.hits, turn.burned ?? 0);
  for (const { by, hits, forces, also } of turn.blows ?? []) {
    const attacker = figureOf(state, by);
    takeHits(state, figure, hits, attacker, play);
    if (forces && attacker.side !== figure.side) attacker.turn.hurt = [...attacker.turn.hurt, figure.id];
    if (also === 'burns') burns += hits;
  }
  if (burns > 0 && figure.sheet.regenerates) figure.burns = (figure.burns ?? 0) + burns;
  if (hitsComing(figure) > 0) tellRound(play, figure, 'toll', turn.hits);
}

function settleOptions(state: ArenaState, play: ArenaPlay): void {
  for (const figure of inOrderOfAnnouncing(state.figures.filter(({ turn }) => turn.declared ?? turn.invoked))) {
    for (const action of [figure.turn.declared ?? [], figure.turn.invoked ?? []].flat()) {
      if (isFighting(figure)) roundOptionFor(state, action).settle?.(state, figure, action, play);
    }
  }
}

function regenerate(figure: Figure, play: ArenaPlay): void {
  const { sheet, burns = 0 } = figure;
  const healed = Math.min(sheet.regenerates ?? 0, sheet.st - burns - figure.st);
  if (healed <= 0) return;
  figure.st += healed;
  tellRound(play, figure, 'heal', healed);
}

function fellerOf(state: ArenaState, { id, turn }: Figure): Figure | undefined {
  const caster = state.figures.find(({ turn: { declared } }) => declared?.type === 'cast' && declared.target === id);
  return caster ?? findFigure(state, turn.blows?.at(-1)?.by ?? '');
}

/** Fells a figure that took enough this round, or else stands up one that fell in an earlier round. */
function fallOrRise(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  const { turn } = figure;
  const felled = turn.hits >= editionOf(state).thresholds.fall(figure);
  const tripped = turn.blows?.some(({ also }) => also === 'trips');
  if ((felled || tripped) && turn.option !== 'fall') knockDown(figure, play);
  if (figure.posture === 'standing') return;
  if (turn.option === 'fall') {
    if (isAtBrink(state, figure)) teeter(state, figure, fellerOf(state, figure), play);
  } else if (!isHelpless(state, figure) && staysUp(state, figure, play)) {
    figure.posture = 'standing';
    figure.downed = false;
    announce(play, figure, 'stand');
  }
}

function sufferHits(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  const { dead, unconscious, weak } = editionOf(state).thresholds;
  const { st, turn } = figure;
  if (st <= unconscious) {
    if (originOf(state, figure)) vanish(state, figure, play);
    else putOut(state, figure, st <= dead ? 'dead' : 'unconscious', play);
    return;
  }
  if (st <= weak && st + turn.hits > weak) announce(play, figure, 'weaken');
  if (turn.blows?.some(({ also }) => also === 'disarms')) {
    dropReady(state, figure, figure.ready.filter(isWeapon).slice(0, 1), play);
  }
  fallOrRise(state, figure, play);
  if (isFighting(figure) && figure.sheet.regenerates) regenerate(figure, play);
}

/** Combat 17.6: what a fallen wizard kept here goes with it, before anyone asks who has won. */
export function dismissOrphans(state: ArenaState, play: ArenaPlay): void {
  if (state.figures.every(({ effects }) => effects.length === 0)) return;
  tidyMagic(state, play);
  for (const figure of state.figures) {
    const origin = originOf(state, figure);
    if (origin && origin.upkeep > 0 && isCasterOut(state, origin)) vanish(state, figure, play);
  }
}

/** It is all one step, so that both sides can fall together. */
export const effectsPhase: Phase = {
  id: 'effects',
  heading: 'Effects',
  step(state, play) {
    settleOptions(state, play);
    for (const figure of state.figures) if (figure.turn.blows ?? figure.turn.burned) landBlows(state, figure, play);
    for (const figure of state.figures) if (isFighting(figure)) sufferHits(state, figure, play);
    dismissOrphans(state, play);
    return false;
  },
};

export const wearingOffPhase: Phase = {
  id: 'wearing-off',
  heading: 'Effects',
  step(state, play) {
    if (state.figures.some(({ effects }) => effects.length > 0)) wearOff(state, play);
    return false;
  },
};
