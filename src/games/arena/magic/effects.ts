/** What the spells on a figure add up to. An edition lists the rules here among its own. */
import { must } from '../../../core/errors.ts';
import type { Side } from '../../../core/game.ts';
import { type AttackRule, editionOf, type FigureRule } from '../edition.ts';
import type { Figure, Scene } from '../state.ts';
import type { EffectHooks, Magic, Spell } from './spell.ts';
import type { Effect, Unreality } from './state.ts';

export function magicOf(view: Pick<Scene, 'edition'>): Magic {
  return must(editionOf(view).magic, 'an edition with magic');
}

export function spellOf(view: Pick<Scene, 'edition'>, id: string): Spell {
  return must(magicOf(view).spells.get(id), 'a known spell');
}

/** The first spell on a figure that has this hook. */
export function effectWith(view: Scene, figure: Figure, hook: keyof EffectHooks): Effect | undefined {
  for (const effect of figure.effects) if (spellOf(view, effect.spell)[hook]) return effect;
  return undefined;
}

export function effectNamed(figure: Figure, spell: string): Effect | undefined {
  return figure.effects.find((effect) => effect.spell === spell);
}

/** The spell that keeps a conjured figure here, for those who know of it. */
export function originOf(view: Scene, figure: Figure): Effect | undefined {
  return effectWith(view, figure, 'sustainsBeing');
}

export function unrealityOf(view: Scene, figure: Figure): Unreality | undefined {
  return originOf(view, figure)?.unreal;
}

/** The side that a figure belongs to, whoever controls it. */
export function homeSideOf(figure: Figure): Side {
  return figure.effects.find(({ home }) => home !== undefined)?.home ?? figure.side;
}

export function isWizard(figure: Figure): boolean {
  return figure.sheet.spells !== undefined;
}

export function isHelpless(view: Scene, figure: Figure): boolean {
  return figure.effects.some((effect) => spellOf(view, effect.spell).helpless?.(view, figure, effect));
}

export function iqOf(view: Scene, figure: Figure): number {
  return figure.effects.reduce((iq, effect) => iq + (spellOf(view, effect.spell).wits?.(effect) ?? 0), figure.sheet.iq);
}

/** What spells multiply a figure's MA by. Two that slow it do not make it slower still. */
export function paceOf(view: Scene, figure: Figure): number {
  if (figure.effects.length === 0) return 1;
  const paces = figure.effects.map((effect) => spellOf(view, effect.spell).pace ?? 1);
  return Math.min(1, ...paces) * Math.max(1, ...paces);
}

export function flyingMaOf(view: Scene, figure: Figure): number {
  if (view.map.roofed && figure.sheet.size > 3) return 0;
  const effect = effectWith(view, figure, 'flyingMa');
  return figure.sheet.flyingMa || (effect ? (spellOf(view, effect.spell).flyingMa ?? 0) : 0);
}

export const spellsOnDx: FigureRule = (view, figure, sum) => {
  for (const effect of figure.effects) {
    const spell = spellOf(view, effect.spell);
    if (spell.dx) sum.add(spell.name, spell.dx(effect));
  }
};

export const spellsAsArmor: AttackRule = (view, { target }, sum) => {
  let best: Spell | undefined;
  for (const effect of target.effects) {
    const spell = spellOf(view, effect.spell);
    if ((spell.stops ?? 0) > (best?.stops ?? 0)) best = spell;
  }
  if (best) sum.add(best.name, best.stops ?? 0);
};
