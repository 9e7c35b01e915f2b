/** Ropes, which tighten each turn until they are untied. */
import { knockDown } from '../combat/injury.ts';
import type { ArenaPlay } from '../events.ts';
import { isFighting } from '../figure.ts';
import { spellOf } from '../magic/effects.ts';
import { addEffect, alter, effectOf } from '../magic/enchant.ts';
import { touch } from '../magic/harm.ts';
import { type Casting, type Spell, spellsOfKind } from '../magic/spell.ts';
import type { Effect } from '../magic/state.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { unlessWeakerThan, victimOf } from './thrown.ts';

export const TOO_STRONG_FOR_ROPE = 20;
const FIRST_PENALTY = 2;
const HELPLESS_AT = 2;

export function ropesOn(view: Scene, figure: Figure): Effect[] {
  return figure.effects.filter(({ spell }) => spellOf(view, spell).binds);
}

function isTrussed(view: Scene, figure: Figure): boolean {
  const dx = ropesOn(view, figure).reduce((left, { power }) => left - power, figure.sheet.dx);
  return dx + (figure.sheet.armor?.dx ?? 0) <= HELPLESS_AT;
}

function toppleIfTrussed(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  if (isFighting(figure) && !figure.downed && isTrussed(state, figure)) knockDown(figure, play);
}

/** A lucky roll, like a Giant Rope on a small figure, makes more ropes. */
export function tie(state: ArenaState, casting: Casting, ropes: number, more: Partial<Effect>, play: ArenaPlay): void {
  const victim = victimOf(casting);
  if (touch(state, victim, play)) return;
  for (let count = 0; count < ropes * casting.multiplier; count++) {
    addEffect(state, victim, effectOf(state, casting, { power: FIRST_PENALTY, ...more }), play);
  }
  toppleIfTrussed(state, victim, play);
}

const ropeSpell = spellsOfKind('creation', { at: 'figure' });

const binding: Partial<Spell> = {
  binds: true,
  pace: 0.5,
  dx: ({ power }) => -power,
  helpless: isTrussed,
  atTurnEnd(state, figure, effect, play) {
    if (effect.power < figure.sheet.dx) alter(figure, effect, { power: effect.power + 1 });
    toppleIfTrussed(state, figure, play);
  },
};

export const rope = ropeSpell({
  ...binding,
  name: 'Rope',
  iq: 11,
  summary:
    'Halves MA and takes 2 DX, and 1 more each turn, until it is untied. At DX 2 the victim is helpless. Not for ST 20 or more.',
  cost: 2,
  refusal: unlessWeakerThan(TOO_STRONG_FOR_ROPE),
  takeEffect: (state, casting, play) => tie(state, casting, 1, {}, play),
});

export const ROPE_SPELLS: readonly Spell[] = [
  rope,
  ropeSpell({
    ...binding,
    name: 'Giant Rope',
    iq: 15,
    summary: 'A Rope for a figure of ST 20 or more, or two at once for a weaker one.',
    cost: 5,
    takeEffect: (state, casting, play) =>
      tie(state, casting, victimOf(casting).sheet.st >= TOO_STRONG_FOR_ROPE ? 1 : 2, {}, play),
  }),
];
