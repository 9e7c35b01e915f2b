/** Putting spells on figures and taking them off, and the ST that they cost. */
import type { Audience } from '../../../core/game.ts';
import type { Hex } from '../../../hex/index.ts';
import { putOut } from '../combat/injury.ts';
import { editionOf } from '../edition.ts';
import type { ArenaEvent, ArenaPlay } from '../events.ts';
import { actorOf, findFigure, isFighting, isOnMap } from '../figure.ts';
import type { ArenaState, Figure } from '../state.ts';
import { effectNamed, isHelpless, magicOf, originOf, spellOf } from './effects.ts';
import type { Enchantment, SpellName } from './events.ts';
import type { Casting, Spell } from './spell.ts';
import type { Effect, Patch, Working } from './state.ts';

export function nameOf({ id, name }: Spell): SpellName {
  return { id, name };
}

export function audienceOf({ knownTo }: Pick<Working, 'knownTo'>): Audience<ArenaEvent> | undefined {
  return knownTo ? { sides: knownTo } : undefined;
}

export function tellMagic(
  play: ArenaPlay,
  figure: Figure,
  what: Enchantment,
  spell?: Spell,
  audience?: Audience<ArenaEvent>,
): void {
  if (!play.listening) return;
  play.tell({ type: 'magic', figure: actorOf(figure), what, ...(spell && { spell: nameOf(spell) }) }, audience);
}

/** ST spent on magic. It is no wound, so it never knocks a figure down. A negative amount gives ST back. */
export function drain(figure: Figure, st: number): void {
  figure.st -= st;
  figure.fatigue = (figure.fatigue ?? 0) + st;
}

/** A key that nothing in the fight has yet. */
export function freshKey(state: ArenaState, { caster, spell }: Casting): string {
  const taken = new Set([...state.figures.flatMap(({ effects }) => effects), ...state.terrain].map(({ key }) => key));
  let number = 1;
  while (taken.has(`${caster.side}:${spell.id}:${number}`)) number++;
  return `${caster.side}:${spell.id}:${number}`;
}

/** A lucky roll makes a timed spell last longer, and pays for the first renewals of a continuing one. */
export function effectOf(state: ArenaState, casting: Casting, more: Partial<Effect> = {}): Effect {
  const { spell, caster, action, multiplier } = casting;
  const { secrets, extraTurns } = magicOf(state);
  const turns = more.turns ?? spell.turns;
  return {
    key: freshKey(state, casting),
    spell: spell.id,
    caster: caster.id,
    power: action.st ?? 1,
    upkeep: spell.upkeep,
    prepaid: spell.upkeep > 0 ? multiplier - 1 : 0,
    knownTo: spell.secret && secrets ? [caster.side] : null,
    ...more,
    turns: turns === undefined ? null : turns * multiplier + extraTurns,
  };
}

/** Puts a spell on a figure, beside any like it. */
export function addEffect(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void {
  figure.effects = [...figure.effects, effect];
  tellMagic(play, figure, 'affected', spellOf(state, effect.spell), audienceOf(effect));
  if (isHelpless(state, figure)) figure.turn.option = 'helpless';
}

/** Puts a spell on a figure, in place of any like it. A secret one leaves alone what its caster does not know of. */
export function enchant(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void {
  const replaces = (old: Effect): boolean =>
    old.spell === effect.spell && (effect.knownTo === null || old.knownTo?.[0] === effect.knownTo[0]);
  figure.effects = figure.effects.filter((old) => !replaces(old));
  addEffect(state, figure, effect, play);
}

/** Like `enchant`, but a second casting adds its time to the first. */
export function prolong(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void {
  const left = effectNamed(figure, effect.spell)?.turns ?? 0;
  enchant(state, figure, { ...effect, turns: left + (effect.turns ?? 0) }, play);
}

export function alter(figure: Figure, effect: Effect, changes: Partial<Effect>): void {
  figure.effects = figure.effects.map((each) => (each === effect ? { ...effect, ...changes } : each));
}

/** A secret spell has shown itself. */
export function expose(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void {
  if (effect.knownTo === null) return;
  alter(figure, effect, { knownTo: null });
  tellMagic(play, figure, 'revealed', spellOf(state, effect.spell));
}

export function vanish(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  if (!isOnMap(figure)) return;
  putOut(state, figure, 'vanished', play);
  figure.effects = [];
  state.dropped = state.dropped.filter(({ gear }) => gear.owner !== figure.id);
}

export function endEffect(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void {
  if (!figure.effects.includes(effect)) return;
  const spell = spellOf(state, effect.spell);
  if (spell.sustainsBeing) return vanish(state, figure, play);
  figure.effects = figure.effects.filter((each) => each !== effect);
  if (isFighting(figure)) tellMagic(play, figure, 'ended', spell, audienceOf(effect));
  spell.onEnd?.(state, figure, effect, play);
}

export function removePatches(state: ArenaState, goes: (patch: Patch) => boolean, play: ArenaPlay): void {
  const gone = state.terrain.filter(goes);
  if (gone.length === 0) return;
  state.terrain = state.terrain.filter((patch) => !gone.includes(patch));
  for (const [index, patch] of gone.entries()) {
    const alike = (other: Patch): boolean => other.key === patch.key && !other.knownTo === !patch.knownTo;
    if (gone.findIndex(alike) < index) continue;
    const hexes: Hex[] = gone.filter(alike).map(({ hex }) => hex);
    play.tell({ type: 'terrain', kind: patch.kind, hexes, change: 'vanishes' }, audienceOf(patch));
  }
}

/** Ends every spell and patch of terrain that fits. */
export function endWorkings(
  state: ArenaState,
  ends: (working: Working & Partial<Effect>) => boolean,
  play: ArenaPlay,
): void {
  for (const figure of state.figures) {
    for (const effect of figure.effects) if (ends(effect)) endEffect(state, figure, effect, play);
  }
  removePatches(state, ends, play);
}

export function isCasterOut(state: ArenaState, { caster }: Working): boolean {
  const wizard = findFigure(state, caster);
  return !wizard || !isFighting(wizard);
}

/**
 * What follows at once from any step: a spent wizard collapses, its illusions and continuing spells end, and slain
 * creations vanish. Summoned beings outlast their master until the turn ends.
 */
export function tidyMagic(state: ArenaState, play: ArenaPlay): void {
  const { unconscious, dead } = editionOf(state).thresholds;
  for (const figure of state.figures) {
    if (figure.fatigue && isFighting(figure) && figure.st <= unconscious) {
      figure.spent = true;
      putOut(state, figure, figure.st <= dead ? 'dead' : 'unconscious', play);
    }
    if (figure.aloft && (figure.posture !== 'standing' || isHelpless(state, figure))) figure.aloft = false;
    if (figure.status === 'dead' && originOf(state, figure)) vanish(state, figure, play);
    else if (figure.status === 'dead' && figure.effects.length > 0) {
      for (const effect of figure.effects) endEffect(state, figure, effect, play);
    }
  }
  const needsCaster = ({ unreal, upkeep = 0, spell }: Working & Partial<Effect>): boolean =>
    unreal !== undefined || (upkeep > 0 && !spellOf(state, spell ?? '').sustainsBeing);
  endWorkings(state, (working) => needsCaster(working) && isCasterOut(state, working), play);
}
