/** Spells that bring help, protect, or undo the enemy's magic. */
import { sumBy } from '../../../../core/lists.ts';
import { distance, hexesBetween } from '../../../../hex/index.ts';
import { adjDx } from '../../combat/rolls.ts';
import { gapBetween, isEngaged } from '../../facing.ts';
import { foesOf, isFighting, isFoe } from '../../figure.ts';
import { aimOf, beingOf, FARTHEST_CREATION } from '../../magic/aiming.ts';
import { effectNamed, effectWith, isWizard, spellOf } from '../../magic/effects.ts';
import type { Aim, Casting, Spell } from '../../magic/spell.ts';
import { patchAt } from '../../magic/terrain.ts';
import { missileWeaponOf } from '../../options/shoot.ts';
import type { ArenaView, Figure } from '../../state.ts';
import { nearestFoe, steadyHarm } from '../appraisal.ts';
import { fireWorth } from './attacking.ts';
import {
  fireOn,
  friendsOf,
  menaceOf,
  pressureOn,
  priceOf,
  type SpellScorer,
  turnsAffordable,
  turnsToReach,
} from './worth.ts';

const HORIZON = 4;

/** The chance that an enemy's creation is an illusion, given how often it has withstood disbelief. */
export function doubtOf(view: ArenaView, foe: Figure): number {
  if (!(foe.conjured ?? foe.twinned)) return 0;
  const learned = view.figures.some((other) => other.side === foe.side && isWizard(other) && other.sheet.iq >= 11);
  return learned ? 0.5 * 0.5 ** (foe.doubted ?? 0) : 0;
}

/** A being fights for as long as it can be kept, less the time that it takes to get there. An image only draws blows. */
function beingWorth(view: ArenaView, casting: Casting, monster: string): number {
  const { caster, action, spell } = casting;
  const being = beingOf(view, monster, caster, action.hex ?? caster.hex, action.facing ?? 0);
  const foe = nearestFoe(view, being);
  if (!foe) return 0;
  const decoy = Math.min(2, 0.5 * (pressureOn(view, caster) + fireOn(view, caster)));
  const crowd = 1 + 0.5 * friendsOf(view, caster).filter(({ conjured }) => conjured).length;
  if (spell.unreal === 'image') return (decoy + 0.3) / crowd ** 3;
  const kept = turnsAffordable(view, casting, HORIZON);
  const fighting = Math.max(0, kept - turnsToReach(view, being, foe));
  const harm = (Math.min(5, steadyHarm(view, being, foe)) + being.st / 25) * fighting * (spell.unreal ? 0.5 : 0.85);
  return (harm + (kept >= 1 ? decoy : 0)) / crowd - 0.7 * priceOf(view, caster, Math.floor(kept) * spell.upkeep);
}

/** A wall or a shadow is worth having between the wizard and whoever would shoot at it. */
function screenWorth(view: ArenaView, { caster, action: { hexes = [] } }: Casting): number {
  if (!friendsOf(view, caster).some(({ conjured }) => conjured)) return 0;
  return sumBy(foesOf(view, caster), (foe) => {
    const line = isWizard(foe) || missileWeaponOf(foe) ? hexesBetween(caster.hex, foe.hex) : [];
    const screened = line.some((hex) => patchAt(view, hex, 'wall') ?? patchAt(view, hex, 'shadow'));
    return !screened && line.some((hex) => hexes.includes(hex)) ? 0.9 * menaceOf(view, foe, caster) : 0;
  });
}

/** A quick test that saves finding places for a barrier that `creationWorth` would not want anywhere. */
export function mayBeWorthMaking(view: ArenaView, caster: Figure, spell: Spell, aim: Aim): boolean {
  if (aim.at !== 'barrier') return true;
  if (spell.unreal === 'image') return false;
  return aim.terrain === 'fire'
    ? foesOf(view, caster).some((foe) => gapBetween(caster, foe) <= FARTHEST_CREATION + 1)
    : friendsOf(view, caster).some(({ conjured }) => conjured);
}

export const creationWorth: SpellScorer = (view, casting) => {
  const { caster, spell, target } = casting;
  const aim = aimOf(view, casting);
  if (aim.at === 'being') return beingWorth(view, casting, aim.monster);
  if (aim.at === 'double')
    return target === caster && !caster.twinned ? 0.4 * (pressureOn(view, caster) + fireOn(view, caster)) : 0;
  if (aim.at !== 'barrier' || spell.unreal === 'image') return 0;
  return aim.terrain === 'fire' ? fireWorth(view, casting) : screenWorth(view, casting);
};

/** A spell that turns aside these shares of the blows and of the shots that come at its subject. */
function shielding(blows: number, shots: number): SpellScorer {
  return (view, casting) => {
    const { caster, target, spell } = casting;
    if (target?.side !== caster.side || !isFighting(target) || effectNamed(target, spell.id) || target.conjured)
      return 0;
    if (spell.stops && effectWith(view, target, 'stops')) return 0;
    const turns = turnsAffordable(view, casting, 2);
    // In a crowd, most of what could come at one figure goes at its friends.
    const others = friendsOf(view, target).filter(({ conjured }) => !conjured).length;
    const averted = (blows * pressureOn(view, target) + shots * fireOn(view, target)) / (1 + 0.5 * others);
    return (averted * (turns + 0.5)) / (1 + target.effects.length) - priceOf(view, caster, Math.floor(turns));
  };
}

const aid: SpellScorer = (view, { caster, target, action: { choice, st = 1 } }) => {
  if (target?.side !== caster.side || target === caster || effectNamed(target, 'aid')) return 0;
  if (!isFighting(target)) return choice === 'st' && st === 1 && !target.conjured ? 1 : 0;
  const clumsy = choice === 'dx' && isEngaged(view, target) && adjDx(view, target) + st <= 13;
  return clumsy ? 0.35 * st * menaceOf(view, target, nearestFoe(view, target) ?? caster) : 0;
};

const speed: SpellScorer = (view, { caster, target, spell }) => {
  const foe =
    target?.side === caster.side && !isWizard(target) && !effectNamed(target, spell.id) && nearestFoe(view, target);
  return foe && turnsToReach(view, target, foe) >= 2 ? menaceOf(view, target, foe) : 0;
};

const destroyCreation: SpellScorer = (view, { caster, target, action }) => {
  if (!target)
    return friendsOf(view, caster).some(({ hex }) => hex === action.hex && patchAt(view, hex, 'fire')) ? 2 : 0;
  if (!isFoe(caster, target)) return effectWith(view, target, 'binds') ? 3 : 0;
  const unreal = target.conjured && target.sheet.size === 1 ? 0.2 + doubtOf(view, target) : 0;
  return 3 * unreal * menaceOf(view, target, caster);
};

const removeThrownSpell: SpellScorer = (view, { caster, target, action: { choice = '' } }) => {
  if (!target || !effectNamed(target, choice)) return 0;
  const spell = spellOf(view, choice);
  if (isFoe(caster, target) !== (spell.friendly === true)) return 0;
  return spell.helpless || spell.controls ? 6 : 2.5;
};

const teleport: SpellScorer = (view, { caster, action: { hex = caster.hex } }) => {
  const there = { ...caster, hex };
  const clear = view.figures.every((other) => gapBetween(there, other) > 0) && !patchAt(view, hex, 'fire');
  return clear && distance(hex, caster.hex) > 1 && isEngaged(view, caster) && !isEngaged(view, there)
    ? 0.6 * pressureOn(view, caster)
    : 0;
};

export const HELPING: Readonly<Record<string, SpellScorer>> = {
  blur: shielding(0.45, 0.3),
  'stone-flesh': shielding(0.7, 0.4),
  'iron-flesh': shielding(0.9, 0.55),
  invisibility: shielding(0.75, 0.65),
  flight: shielding(0.6, 0.3),
  'reverse-missiles': shielding(0, 0.8),
  'spell-shield': shielding(0, 0.75),
  'shock-shield': (view, casting) => (casting.target?.brawl === null ? 0 : shielding(1, 0)(view, casting)),
  aid,
  'speed-movement': speed,
  'destroy-creation': destroyCreation,
  'remove-thrown-spell': removeThrownSpell,
  'dispel-illusions': (view, { caster }) =>
    sumBy(foesOf(view, caster), (foe) => 3 * doubtOf(view, foe) * menaceOf(view, foe, caster)) -
    4 * friendsOf(view, caster).filter(({ effects }) => effects.some(({ unreal }) => unreal)).length,
  teleport,
  staff: (view, { caster }) => (caster.st > 9 && isEngaged(view, caster) ? 5 : 0),
};
