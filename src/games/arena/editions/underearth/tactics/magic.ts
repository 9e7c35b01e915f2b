/** Spells, rings and gems. Wizard's judgement serves, but for what goals, the chasm and blows already rolled change. */
import { expectedHits } from '../../../combat/damage.ts';
import { chanceToHit, chanceToRoll } from '../../../combat/rolls.ts';
import { gapBetween, isEngaged } from '../../../facing.ts';
import { foesOf } from '../../../figure.ts';
import { castingsOf, spellsKnownBy } from '../../../magic/candidates.ts';
import { castingOf, costOf, missileAttackOf, neededToCast } from '../../../magic/casting.ts';
import { patchUnder } from '../../../magic/terrain.ts';
import type { CastAction } from '../../../magic/state.ts';
import { optionRefusal } from '../../../options/choices.ts';
import type { ArenaView, Figure } from '../../../state.ts';
import { isFriend, nearestFoe, nearestFoes } from '../../../tactics/appraisal.ts';
import type { Errand } from '../../../tactics/doctrine.ts';
import { castWorth } from '../../../tactics/magic/casting.ts';
import { stepFacingFoes } from '../../../tactics/turning.ts';
import { isAtBrink } from '../chasm.ts';
import { itemNamed } from '../data/items.ts';
import { isPrize, lifeLeft, priceOfFatigue, worthOfFall, worthOfHits } from './worth.ts';

const FOES_WEIGHED = 4;
const MOST_ST_IN_A_MISSILE = 8;
/** A gem in the hand costs nothing more, and keeps a weapon out of it. */
const WORTH_OF_A_READY_GEM = 5;
/** A caster whose fall would lose the game is that much slower to spend its life. */
const CARE_OF_A_PRIZE = 1.5;

function worthOfCasting(view: ArenaView, action: CastAction): number {
  const casting = castingOf(view, action);
  const { spell, caster, target } = casting;
  const price = priceOfFatigue(caster, costOf(casting)) * (isPrize(view, caster) ? CARE_OF_A_PRIZE : 1);
  if (price === Infinity || (target && lifeLeft(target) <= 0)) return 0;
  const missile = missileAttackOf(casting);
  if (missile) {
    const hits = Math.min(expectedHits(view, missile), chanceToHit(view, missile) * lifeLeft(missile.target));
    return worthOfHits(view, missile.target, hits) - price;
  }
  if (spell.id === 'trip' && target && isAtBrink(view, target)) {
    const chance = chanceToRoll(view, neededToCast(view, casting), 3);
    return chance * (worthOfFall(view, target) - price) - (1 - chance) * priceOfFatigue(caster, 1);
  }
  if (spell.source === 'gem') return WORTH_OF_A_READY_GEM;
  // A ring or a potion is worth what its spell is.
  const plain = itemNamed(spell.id)?.spell ?? (spell.rollsOnIq ? 'fire' : spell.id);
  return castWorth(view, { ...action, spell: plain, ...(spell.source && spell.friendly && { target: caster.id }) });
}

/** A crowd has too many castings to list, so only the nearest enemies, the goals and nearby friends are tried. */
function castingsToTry(view: ArenaView, caster: Figure): CastAction[] {
  const prizes = foesOf(view, caster).filter((foe) => isPrize(view, foe));
  const foes = [...new Set([...nearestFoes(view, caster, FOES_WEIGHED), ...prizes])];
  const friends = [
    caster,
    ...view.figures.filter((other) => isFriend(caster, other) && gapBetween(caster, other) <= 3),
  ];
  const spells = spellsKnownBy(view, caster);
  const aimed = spells.filter(({ aim }) => aim.at === 'figure');
  const atFigures = aimed.flatMap((spell) => {
    const most = spell.kind === 'missile' ? MOST_ST_IN_A_MISSILE : 3;
    const strengths = spell.variable ? Array.from({ length: most }, (_, less) => ({ st: most - less })) : [{}];
    return (spell.friendly ? friends : foes).flatMap((target) => {
      const choice = spell.choices?.(view, caster, target)[0]?.id;
      const action = { type: 'cast', figure: caster.id, spell: spell.id, target: target.id } as const;
      return strengths.map((strength) => ({ ...action, ...strength, ...(choice && { choice }) }));
    });
  });
  const others = spells.filter((spell) => !aimed.includes(spell));
  return [...atFigures, ...castingsOf(view, caster, others)];
}

/** The best use of magic that beats a score, if any does. */
export function bestCasting(view: ArenaView, caster: Figure, toBeat: number): CastAction | undefined {
  let best: CastAction | undefined;
  for (const action of caster.sheet.spells ? castingsToTry(view, caster) : []) {
    const score = worthOfCasting(view, action);
    if (score <= toBeat || optionRefusal(view, caster, action)) continue;
    best = action;
    toBeat = score;
  }
  return best;
}

const WORTH_STANDING_FOR = 0.5;
const WITHIN_HAIL = 5;
const PATIENCE = 30;

/** A wizard stands still while it has a spell worth casting, or while others can fight for it. */
export const standAndCast: Errand = (view, figure) => {
  if (!figure.sheet.isWizard || isEngaged(view, figure) || patchUnder(view, figure, 'fire')) return undefined;
  const stay = stepFacingFoes(view, figure, figure.hex);
  const hasGuards = view.figures.some((other) => isFriend(figure, other) && !other.sheet.isWizard);
  const isSpent = figure.st < figure.sheet.st / 2;
  const isNear = gapBetween(figure, nearestFoe(view, figure) ?? figure) <= WITHIN_HAIL;
  const hasSummoned = view.figures.some((other) => isFriend(figure, other) && other.conjured);
  if (hasGuards && view.turn < PATIENCE && (isSpent || isNear || hasSummoned)) return stay;
  const turned = { ...figure, facing: stay.facing };
  const figures = view.figures.map((each) => (each === figure ? turned : each));
  return bestCasting({ ...view, figures }, turned, WORTH_STANDING_FOR) && stay;
};
