/** Undoing a rope or a sleep by hand. */
import type { Modifier } from '../../../core/modifiers.ts';
import type { ActionOf } from '../actions.ts';
import { adjDx } from '../combat/rolls.ts';
import { editionOf, type Option } from '../edition.ts';
import { gapBetween } from '../facing.ts';
import { actorOf, figureOf, findFigure, isFighting } from '../figure.ts';
import { effectWith } from '../magic/effects.ts';
import { alter, endEffect, tellMagic } from '../magic/enchant.ts';
import type { Figure, Scene } from '../state.ts';
import { idField, unlessWithinHalf } from './common.ts';

interface Helping<Type extends string> extends Pick<Option, 'fields'> {
  readonly type: Type;
  candidates(view: Scene, figure: Figure): { type: Type; figure: string; target: string }[];
  refusal(view: Scene, figure: Figure, action: { readonly target: string }): string | undefined;
}

function helping<Type extends 'untie' | 'wake'>(type: Type, hook: 'binds' | 'endsWhenHit'): Helping<Type> {
  const canHelp = (view: Scene, figure: Figure, other: Figure | undefined): boolean =>
    other?.side === figure.side &&
    isFighting(other) &&
    effectWith(view, other, hook) !== undefined &&
    gapBetween(figure, other) <= 1;
  return {
    type,
    fields: { target: idField },
    candidates: (view, figure) =>
      view.figures
        .filter((other) => canHelp(view, figure, other))
        .map(({ id }) => ({ type, figure: figure.id, target: id })),
    refusal: (view, figure, { target }) =>
      canHelp(view, figure, findFigure(view, target)) ? undefined : 'That is no friend within reach who needs it.',
  };
}

function unlessDowned({ downed }: Figure): string | undefined {
  return downed ? 'It must stand up first.' : undefined;
}

export const untie: Option<ActionOf<'untie'>> = {
  ...helping('untie', 'binds'),
  name: 'Untie a rope',
  rare: true,
  barred: (_view, figure) =>
    unlessDowned(figure) ?? (figure.turn.moved > 0 ? 'It must stand still to untie a rope.' : undefined),
  label: (view, figure, { target }) =>
    target === figure.id ? 'Untie the rope' : `Untie ${figureOf(view, target).sheet.name}`,
  apply(state, figure, action, play) {
    const modifiers: Modifier[] = [];
    const needed = adjDx(state, figure, modifiers);
    const { total, faces } = play.dice.roll(3, 6, { why: 'to untie a rope', by: figure.side, wants: 'low' });
    const passed = editionOf(state).readRoll(total, needed, 3).multiplier > 0;
    play.tell({ type: 'check', figure: actorOf(figure), what: 'untie', check: { faces, needed, modifiers }, passed });
    const captive = figureOf(state, action.target);
    const rope = effectWith(state, captive, 'binds');
    if (passed && rope) endEffect(state, captive, rope, play);
  },
};

/** It takes two turns. The first is remembered as the sleep's `choice`. */
export const wake: Option<ActionOf<'wake'>> = {
  ...helping('wake', 'endsWhenHit'),
  name: 'Shake awake',
  rare: true,
  barred: (view, figure) => unlessDowned(figure) ?? unlessWithinHalf(view, figure),
  label: (view, _figure, { target }) => `Shake ${figureOf(view, target).sheet.name} awake`,
  apply(state, _figure, action, play) {
    const sleeper = figureOf(state, action.target);
    const sleep = effectWith(state, sleeper, 'endsWhenHit');
    if (!sleep || sleeper.turn.shaken) return;
    sleeper.turn.shaken = true;
    if (sleep.choice === 'shaken') return endEffect(state, sleeper, sleep, play);
    alter(sleeper, sleep, { choice: 'shaken' });
    tellMagic(play, sleeper, 'shaken');
  },
};
