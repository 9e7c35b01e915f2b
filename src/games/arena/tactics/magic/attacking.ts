/** Spells that are aimed at enemies. */
import { chanceThat, expectation } from '../../../../core/dice/odds.ts';
import { sumBy } from '../../../../core/lists.ts';
import { distance } from '../../../../hex/index.ts';
import { hitsStopped } from '../../combat/damage.ts';
import { adjDx } from '../../combat/rolls.ts';
import { editionOf } from '../../edition.ts';
import { covers, gapBetween } from '../../facing.ts';
import { isFighting, isFoe } from '../../figure.ts';
import { missileAttackOf } from '../../magic/casting.ts';
import { effectNamed, effectWith, iqOf, isWizard } from '../../magic/effects.ts';
import { protectionFrom } from '../../magic/harm.ts';
import type { Casting } from '../../magic/spell.ts';
import { missileWeaponOf } from '../../options/shoot.ts';
import type { ArenaView, Figure } from '../../state.ts';
import { handWeaponOf, nearestFoe } from '../appraisal.ts';
import {
  menaceOf,
  priceOf,
  type SpellScorer,
  turnsAffordable,
  turnsToReach,
  worthOfAHit,
  worthOfFelling,
} from './worth.ts';

/** What a hit would do, whoever is in the way. */
export const missileWorth: SpellScorer = (view, casting) => {
  const shot = missileAttackOf(casting);
  if (!shot || !isFoe(shot.attacker, shot.target) || effectWith(view, shot.target, 'deflect')) return 0;
  const { attacker, target, weapon } = shot;
  const stopped = hitsStopped(view, shot);
  const needed = target.st - editionOf(view).thresholds.unconscious;
  const felling = worthOfFelling(view, target, attacker);
  const perHit = worthOfAHit(target.st) * (target.conjured ? 0.35 : 0.8);
  return expectation(weapon.damage.dice, 6, (total) => {
    const hits = Math.max(0, total + weapon.damage.plus - stopped);
    return Math.min(hits, needed) * perHit + (hits >= needed ? felling : 0);
  });
};

/** Everyone that a spell would fall on. */
function victimsOf(view: ArenaView, { target, action, caster, spell }: Casting): Figure[] {
  if (target) return [target];
  const { hex } = action;
  if (spell.aim.at !== 'megahex' || hex === undefined) return [];
  return view.figures.filter((figure) => figure !== caster && isFighting(figure) && distance(figure.hex, hex) <= 1);
}

/** A spell that takes so many turns' worth of fighting out of each victim. On a friend it is that much of a loss. */
function hindering(turns: (view: ArenaView, victim: Figure, casting: Casting) => number): SpellScorer {
  return (view, casting) =>
    sumBy(victimsOf(view, casting), (victim) => {
      const { caster, spell } = casting;
      if (effectNamed(victim, spell.id) || effectWith(view, victim, 'wardsOffSpells')) return 0;
      return (isFoe(caster, victim) ? 1 : -1) * menaceOf(view, victim, caster) * turns(view, victim, casting);
    });
}

const isCharging = (view: ArenaView, victim: Figure, { caster }: Casting): boolean =>
  !isWizard(victim) &&
  handWeaponOf(victim) !== null &&
  gapBetween(victim, caster) > 1 &&
  turnsToReach(view, victim, caster) <= 1;

const sleeping = hindering((_view, victim) => (victim.sheet.st < 20 ? 3.5 : 0));
const averting = hindering((view, victim, casting) =>
  !isWizard(victim) && handWeaponOf(victim) && turnsToReach(view, victim, casting.caster) === 0
    ? 0.6 * turnsAffordable(view, casting, 3)
    : 0,
);
const disarming = (turns: number): SpellScorer =>
  hindering((_view, victim, { action }) =>
    !isWizard(victim) && handWeaponOf(victim)?.id === action.choice ? turns : 0,
  );
const controlling = hindering((view, victim, casting) => {
  const succumbs = chanceThat(3, 6, (total) => total > iqOf(view, victim));
  return 1.8 * succumbs * (1 + turnsAffordable(view, casting, 3));
});
const roping = hindering((view, victim) => (adjDx(view, victim) > 4 ? 1.6 : 0));

const TURNS_DAZZLED_IN_A_FIGHT = 2.5;

/** It blinds friends too, but the deft lose least by it, and those who are not about to fight lose nothing. */
const dazzle: SpellScorer = (view, { caster, spell }) =>
  sumBy(view.figures, (other) => {
    if (other.id === caster.id || !isFighting(other) || effectNamed(other, spell.id)) return 0;
    const rival = nearestFoe(view, other);
    if (!rival || (!missileWeaponOf(other) && turnsToReach(view, other, rival) > 1)) return 0;
    const menace = menaceOf(view, other, rival);
    const blinded = { ...other, sheet: { ...other.sheet, dx: other.sheet.dx - 3 } };
    const lost = isWizard(other) ? 0.4 * menace : menace - menaceOf(view, blinded, rival);
    return (isFoe(caster, other) ? 1 : -1) * TURNS_DAZZLED_IN_A_FIGHT * lost;
  });

function hitsOn(view: ArenaView, caster: Figure, figure: Figure, hits: number, cause: string): number {
  const harm = Math.max(0, hits - protectionFrom(view, figure, cause)) * worthOfAHit(figure.st);
  return isFoe(caster, figure) ? harm : -2 * harm;
}

const blast: SpellScorer = (view, { caster }) =>
  sumBy(view.figures, (other) =>
    other !== caster && isFighting(other) && gapBetween(caster, other) <= 1
      ? hitsOn(view, caster, other, 3.5, 'blast')
      : 0,
  );

export const fireWorth: SpellScorer = (view, { caster, action: { hexes = [] } }) =>
  sumBy(view.figures, (other) =>
    isFighting(other) && !other.aloft && hexes.some((hex) => covers(other, hex))
      ? hitsOn(view, caster, other, 2.5, 'fire')
      : 0,
  );

const death: SpellScorer = (view, { caster, target }) =>
  target && isFoe(caster, target) && target.st < caster.st - 1
    ? worthOfFelling(view, target, caster) + target.st - priceOf(view, caster, target.st)
    : 0;

export const ATTACKING: Readonly<Record<string, SpellScorer>> = {
  sleep: sleeping,
  'megahex-sleep': sleeping,
  freeze: hindering(() => 4),
  'megahex-freeze': hindering(() => 4),
  trip: hindering((_view, victim) => (victim.posture === 'standing' ? 1 + Number(victim.turn.option === null) : 0)),
  clumsiness: hindering(
    (_view, victim, { action }) => (victim.sheet.st >= 30 ? 0.3 : 1) * Math.min(1.8, 0.65 * (action.st ?? 1)),
  ),
  confusion: hindering((_view, victim, { action }) =>
    isWizard(victim) && victim.sheet.iq - 2 * (action.st ?? 1) < 8 ? 1.6 : 0,
  ),
  'slow-movement': hindering((view, victim, casting) => (isCharging(view, victim, casting) ? 0.8 : 0)),
  stop: hindering((view, victim, casting) => (isCharging(view, victim, casting) ? 2.5 : 0)),
  'slippery-floor': hindering((view, victim, casting) => (isCharging(view, victim, casting) ? 1.2 : 0)),
  avert: averting,
  'megahex-avert': averting,
  'drop-weapon': disarming(1.3),
  'break-weapon': disarming(2.2),
  'control-animal': controlling,
  'control-person': controlling,
  rope: roping,
  'giant-rope': roping,
  dazzle,
  blast,
  'death-spell': death,
};
