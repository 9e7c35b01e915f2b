/** Spells, rings and gems. Each is judged by its hooks where it can be, and paid for in the caster's own life. */
import type { OptionAction } from '../../../actions.ts';
import { expectedHits } from '../../../combat/damage.ts';
import { chanceToHit, chanceToRoll } from '../../../combat/rolls.ts';
import { gapBetween, isEngaged } from '../../../facing.ts';
import { foesOf, isFighting, weaponOf } from '../../../figure.ts';
import { beingOf } from '../../../magic/aiming.ts';
import { castingsOf } from '../../../magic/candidates.ts';
import { castingOf, costOf, missileAttackOf, neededToCast } from '../../../magic/casting.ts';
import { effectNamed, isHelpless, originOf, spellOf } from '../../../magic/effects.ts';
import { renewalKeeping, sustainedBy } from '../../../magic/renewing.ts';
import type { Casting, Spell } from '../../../magic/spell.ts';
import type { CastAction } from '../../../magic/state.ts';
import { optionRefusal } from '../../../options/choices.ts';
import { missileWeaponOf } from '../../../options/shoot.ts';
import type { Figure, Scene } from '../../../state.ts';
import { isFriend, nearestFoe, nearestFoes, steadyHarm } from '../../../tactics/appraisal.ts';
import { sumOf } from '../../../tactics/best.ts';
import type { Answer, Errand } from '../../../tactics/doctrine.ts';
import { stepFacingFoes } from '../../../tactics/turning.ts';
import { itemNamed } from '../data/items.ts';
import { isPrize, lifeLeft, priceOfFatigue, worthOfFall, worthOfFelling, worthOfHits } from './worth.ts';

/** How long a spell that is kept up is likely to matter. */
const ROUNDS = 3;
const FOES_WEIGHED = 4;
const MOST_ST_IN_A_MISSILE = 8;

function under(figure: Figure, spell: string, power = 1): Figure {
  const effect = { key: '', caster: '', turns: null, knownTo: null, spell, power, upkeep: 0, prepaid: 0 };
  return { ...figure, effects: [...figure.effects, effect] };
}

/** The harm that the enemies at hand would do to a figure in a round. */
function threatTo(view: Scene, figure: Figure): number {
  return sumOf(nearestFoes(view, figure, FOES_WEIGHED), (foe) => {
    const gap = gapBetween(figure, foe);
    return isHelpless(view, foe) || gap > 3 ? 0 : steadyHarm(view, foe, figure) / gap;
  });
}

/** What a foe does each round to whoever is nearest to it. */
function menaceOf(view: Scene, foe: Figure, as = foe): number {
  const prey = nearestFoe(view, foe);
  return prey && (gapBetween(foe, prey) <= 3 || missileWeaponOf(foe)) ? steadyHarm(view, as, { ...prey, st: 12 }) : 0;
}

function worthOfWard(view: Scene, subject: Figure, spell: string): number {
  if (effectNamed(subject, spell)) return 0;
  const averted = threatTo(view, subject) - threatTo(view, under(subject, spell));
  return averted * ROUNDS * (isPrize(view, subject) ? 2 : 1);
}

function worthOfBeing(view: Scene, { caster, action, spell }: Casting, monster: string): number {
  const foe = nearestFoe(view, caster);
  const hasOne = spell.upkeep > 0 && view.figures.some((each) => originOf(view, each)?.caster === caster.id);
  if (!foe || hasOne) return 0;
  const being = beingOf(view, monster, caster, action.hex ?? caster.hex, caster.facing);
  const roundsAway = Math.floor(gapBetween(being, foe) / being.sheet.ma);
  const rounds = spell.upkeep > 0 ? (lifeLeft(caster) - spell.cost - 2) / spell.upkeep : (spell.turns ?? 0);
  return Math.min(ROUNDS + 1, rounds - roundsAway) * (steadyHarm(view, being, foe) + being.st / 10);
}

function worthOnFoe(view: Scene, { spell, action }: Casting, foe: Figure): number {
  if (isHelpless(view, foe) || effectNamed(foe, spell.id)) return 0;
  if (spell.helpless) return 0.7 * worthOfFelling(view, foe);
  if (spell.id === 'trip') return worthOfFall(view, foe) + (foe.posture === 'standing' ? menaceOf(view, foe) : 0);
  if (spell.id === 'drop-weapon' || spell.id === 'break-weapon') {
    return action.choice === weaponOf(foe)?.id ? menaceOf(view, foe) * (spell.id === 'drop-weapon' ? 1 : 2) : 0;
  }
  if (!spell.dx) return 0;
  const hindered = menaceOf(view, foe) - menaceOf(view, foe, under(foe, spell.id, action.st));
  return hindered * (foe.sheet.st >= 30 ? 1 : ROUNDS);
}

/** The worth of a spell that takes hold. One that this does not understand is worth nothing, and so never cast. */
function worthOfEffect(view: Scene, casting: Casting): number {
  const { spell, caster, target } = casting;
  const base = itemNamed(spell.id)?.spell ?? spell.id;
  const others = view.figures.filter((other) => other.id !== caster.id && isFighting(other));
  const sign = (other: Figure): number => (other.side === caster.side ? -1 : 1);
  if (spell.aim.at === 'being') return worthOfBeing(view, casting, spell.aim.monster);
  if (base === 'dazzle') {
    const fresh = others.filter((other) => !effectNamed(other, base));
    return (
      ROUNDS * sumOf(fresh, (each) => sign(each) * (menaceOf(view, each) - menaceOf(view, each, under(each, base))))
    );
  }
  if (base === 'blast') {
    const near = others.filter((other) => gapBetween(caster, other) <= 1);
    return sumOf(near, (each) => sign(each) * worthOfHits(view, each, Math.max(0, 3 - each.sheet.hide)));
  }
  if (spell.friendly) return sign(target ?? caster) < 0 ? worthOfWard(view, target ?? caster, base) : 0;
  return target && sign(target) > 0 ? worthOnFoe(view, casting, target) : 0;
}

function worthOfCasting(view: Scene, action: CastAction): number {
  const casting = castingOf(view, action);
  const { spell, caster } = casting;
  const care = isPrize(view, caster) ? 1.5 : 1;
  const missile = missileAttackOf(casting);
  if (missile) {
    const hits = Math.min(
      expectedHits(view, missile),
      chanceToHit(view, missile) * Math.max(0, lifeLeft(missile.target)),
    );
    return worthOfHits(view, missile.target, hits) - care * priceOfFatigue(caster, costOf(casting));
  }
  const worth = worthOfEffect(view, casting);
  if (worth <= 0) return 0;
  const chance = spell.automatic ? 1 : chanceToRoll(view, neededToCast(view, casting), 3);
  const price = priceOfFatigue(caster, costOf(casting) + Math.min(2 * spell.upkeep, lifeLeft(caster) - spell.cost - 1));
  return price === Infinity ? 0 : chance * (worth - care * price) - (1 - chance) * care * priceOfFatigue(caster, 1);
}

function isUnderstood({ aim }: Spell): boolean {
  return aim.at === 'figure' || aim.at === 'being' || aim.at === 'nothing';
}

/** A crowd has too many castings to list, so only the nearest enemies, the goals and hard-pressed friends are tried. */
function castingsToTry(view: Scene, caster: Figure): CastAction[] {
  const spells = (caster.sheet.spells ?? []).map((id) => spellOf(view, id)).filter(isUnderstood);
  const foes = new Set([
    ...nearestFoes(view, caster, FOES_WEIGHED),
    ...foesOf(view, caster).filter((foe) => isPrize(view, foe)),
  ]);
  const friends = [
    caster,
    ...view.figures.filter((other) => isFriend(caster, other) && gapBetween(caster, other) <= 3),
  ];
  return spells.flatMap((spell) => {
    if (spell.aim.at !== 'figure') return castingsOf(view, caster, [spell]);
    const most = spell.kind === 'missile' ? MOST_ST_IN_A_MISSILE : 3;
    const strengths = spell.variable ? Array.from({ length: most }, (_, less) => ({ st: most - less })) : [{}];
    return (spell.friendly ? friends : [...foes]).flatMap((target) => {
      const choice = spell.choices?.(view, caster, target)[0]?.id;
      const action = { type: 'cast', figure: caster.id, spell: spell.id, target: target.id } as const;
      return strengths.map((strength) => ({ ...action, ...strength, ...(choice && { choice }) }));
    });
  });
}

/** The best use of magic that beats a score, if any does. */
export function bestCasting(view: Scene, caster: Figure, toBeat: number): OptionAction | undefined {
  let best: CastAction | undefined;
  for (const action of caster.sheet.spells ? castingsToTry(view, caster) : []) {
    const score = worthOfCasting(view, action);
    if (score <= toBeat || optionRefusal(view, caster, action)) continue;
    best = action;
    toBeat = score;
  }
  return best;
}

/** A wizard stands still while it has a spell worth casting, or while others can fight for it. */
export const standAndCast: Errand = (view, figure) => {
  if (!figure.sheet.isWizard || isEngaged(view, figure)) return undefined;
  const stay = stepFacingFoes(view, figure, figure.hex);
  const hasGuards = view.figures.some((other) => isFriend(figure, other) && !other.sheet.isWizard);
  const foe = nearestFoe(view, figure);
  if (hasGuards && (figure.st < figure.sheet.st / 2 || (foe && gapBetween(figure, foe) <= 5))) return stay;
  return bestCasting(view, { ...figure, facing: stay.facing }, 0.5) && stay;
};

/** A being is kept while the wizard can spare the ST, and a ward while an enemy is near enough to matter. */
export const chooseRenewal: Answer = (view, { side }) => {
  const wanted = sustainedBy(view, side).filter(({ key, spell }) => {
    const subject = view.figures.find(({ effects }) => effects.some((effect) => effect.key === key));
    const foe = subject && nearestFoe(view, subject);
    return spell !== null && (spellOf(view, spell).sustainsBeing ?? (foe && gapBetween(subject, foe) <= 3));
  });
  return renewalKeeping(view, side, 4, wanted);
};
