/** Choosing a spell, and which to renew. Any edition with magic can add these to its doctrine. */
import { distance, type Hex, hexesBetween } from '../../../../hex/index.ts';
import type { Attack } from '../../attack.ts';
import { chanceToHit, chanceToRoll } from '../../combat/rolls.ts';
import { isEngaged } from '../../facing.ts';
import { foesOf } from '../../figure.ts';
import { Repertoire, spellsKnownBy } from '../../magic/candidates.ts';
import { castingOf, castRefusal, costOf, missileAttackOf, neededToCast } from '../../magic/casting.ts';
import { effectWith, isWizard, spellOf } from '../../magic/effects.ts';
import { isOfUse, renewalKeeping, type Sustained, sustainedBy } from '../../magic/renewing.ts';
import type { Spell } from '../../magic/spell.ts';
import type { CastAction } from '../../magic/state.ts';
import { optionFor } from '../../options/choices.ts';
import type { ArenaView, Figure } from '../../state.ts';
import { harmOf, nearestFoe } from '../appraisal.ts';
import type { Answer, Errand } from '../doctrine.ts';
import { shotWorth } from '../missiles.ts';
import { stepFacingFoes } from '../turning.ts';
import { ATTACKING, missileWorth } from './attacking.ts';
import { creationWorth, HELPING, mayBeWorthMaking } from './helping.ts';
import { fireOn, friendsOf, helpForgone, pressureOn, priceOf, type SpellScorer } from './worth.ts';

function scorerFor({ id, kind }: Spell): SpellScorer | undefined {
  if (kind === 'missile') return missileWorth;
  return ATTACKING[id] ?? HELPING[id] ?? (kind === 'creation' ? creationWorth : undefined);
}

/** How much of a missile's harm is left once those in its line are allowed for. */
function shareGettingThrough(view: ArenaView, shot: Attack): number {
  const clean = harmOf(view, shot);
  return clean > 0 ? shotWorth(view, shot) / clean : 0;
}

/** A casting that cannot beat `floor` may be given 0, to save weighing it fully. */
export function castWorth(view: ArenaView, action: CastAction, floor = 0): number {
  const casting = castingOf(view, action);
  const { spell, caster, target } = casting;
  if (target && spell.kind !== 'creation' && effectWith(view, target, 'wardsOffSpells')) return 0;
  const worth = scorerFor(spell)?.(view, casting) ?? 0;
  if (worth <= 0) return 0;
  const shot = missileAttackOf(casting);
  const price = priceOf(view, caster, costOf(casting)) + helpForgone(view, caster, costOf(casting));
  if (worth - price <= floor) return 0;
  if (shot) {
    const hoped = chanceToHit(view, shot) * worth;
    return hoped - price <= floor ? 0 : hoped * shareGettingThrough(view, shot) - price;
  }
  const chance = chanceToRoll(view, neededToCast(view, casting), 3);
  return chance * (worth - price) - (1 - chance) * priceOf(view, caster, 1);
}

const MOST_ST_IN_A_MISSILE = 8;

/** A barrier is also tried under each enemy beside it, and in the nearest enemy's line of fire. */
function otherBarriers(view: ArenaView, caster: Figure, action: CastAction, hexes: readonly Hex[]): CastAction[] {
  const places = foesOf(view, caster)
    .map(({ hex }) => hex)
    .filter((hex) => hexes.some((part) => distance(part, hex) === 1));
  const foe = nearestFoe(view, caster);
  if (foe) places.push(...hexesBetween(caster.hex, foe.hex).slice(0, 1));
  return places.map((hex) => ({ ...action, hexes: [hex] }));
}

/** A spell's listed castings, with stronger missiles and more barriers. */
function castingsToWeigh(view: ArenaView, repertoire: Repertoire, spell: Spell): CastAction[] {
  const { caster } = repertoire;
  const actions: CastAction[] = [];
  if (!scorerFor(spell)) return actions;
  for (const action of repertoire.castings(spell, (aim) => mayBeWorthMaking(view, caster, spell, aim))) {
    actions.push(action);
    if (action.hexes) actions.push(...otherBarriers(view, caster, action, action.hexes));
    if (action.st !== 3 || spell.kind !== 'missile') continue;
    for (let st = 4; st <= Math.min(MOST_ST_IN_A_MISSILE, caster.st - 1); st++) actions.push({ ...action, st });
  }
  return actions;
}

export interface SpellChoice {
  readonly action: CastAction | undefined;
  readonly score: number;
}

const NO_SPELL: SpellChoice = { action: undefined, score: 0 };

/** A spell's best casting, if it beats the choice so far. */
function improvedBy(view: ArenaView, repertoire: Repertoire, spell: Spell, best: SpellChoice, liking = 1): SpellChoice {
  for (const action of castingsToWeigh(view, repertoire, spell)) {
    const score = castWorth(view, action, best.score / liking) * liking;
    if (score > best.score && !castRefusal(view, repertoire.caster, action)) best = { action, score };
  }
  return best;
}

function castableBy(view: ArenaView, caster: Figure): Spell[] {
  return optionFor(view, 'cast')?.barred(view, caster) === undefined ? spellsKnownBy(view, caster) : [];
}

/** `whim` scales each spell's worth, so that a wizard cannot be read. */
export function bestSpell(view: ArenaView, caster: Figure, whim: (spell: string) => number = () => 1): SpellChoice {
  const repertoire = new Repertoire(view, caster);
  return castableBy(view, caster).reduce(
    (best, spell) => improvedBy(view, repertoire, spell, best, whim(spell.id)),
    NO_SPELL,
  );
}

/** The best casting of each spell that is worth casting, best first. */
export function bestOfEachSpell(view: ArenaView, caster: Figure): CastAction[] {
  const repertoire = new Repertoire(view, caster);
  return castableBy(view, caster)
    .map((spell) => improvedBy(view, repertoire, spell, NO_SPELL))
    .sort((one, other) => other.score - one.score)
    .flatMap(({ action }) => action ?? []);
}

function hasSpellWorthCasting(view: ArenaView, caster: Figure): boolean {
  const repertoire = new Repertoire(view, caster);
  return castableBy(view, caster).some((spell) => improvedBy(view, repertoire, spell, NO_SPELL) !== NO_SPELL);
}

const PATIENCE = 15;

/** A wizard stays put while it has a spell worth casting, or others to do its fighting. */
export const standAndCast: Errand = (view, figure) => {
  if (!isWizard(figure) || isEngaged(view, figure)) return undefined;
  const stay = stepFacingFoes(view, figure, figure.hex);
  if (view.terrain.some(({ hex, kind }) => hex === figure.hex && kind === 'fire')) return undefined;
  const hasFighters = friendsOf(view, figure).some(
    (friend) => !isWizard(friend) && !friend.effects.some(({ unreal }) => unreal === 'image'),
  );
  const hangsBack = figure.st <= 4 || friendsOf(view, figure).some(({ conjured }) => conjured);
  // An enemy's creations cost it ST, or can be disbelieved, so there is no hurry to meet them.
  const outwaits = foesOf(view, figure).some(({ conjured }) => conjured);
  if (((hasFighters && hangsBack) || outwaits) && view.turn < PATIENCE) return stay;
  return hasSpellWorthCasting(view, { ...figure, facing: stay.facing }) ? stay : undefined;
};

/** Higher for what is kept first, and 0 for what is let go. */
function urgencyOf(view: ArenaView, { spell: id, cost, caster, subject }: Sustained): number {
  if (id === null || cost === 0) return 3;
  const spell = spellOf(view, id);
  if (spell.sustainsBeing || spell.controls) return 2;
  if (caster.st <= 3) return 0;

  if (!subject || !spell.friendly || spell.seesAll) return 1;
  return pressureOn(view, subject) > 0 || (caster.st > 5 && fireOn(view, subject) > 1) ? 1 : 0;
}

export const chooseRenewal: Answer = (view, { side }) => {
  const wanted = sustainedBy(view, side)
    .filter((each) => isOfUse(each) && urgencyOf(view, each) > 0)
    .sort((one, other) => urgencyOf(view, other) - urgencyOf(view, one));
  return renewalKeeping(view, side, 2, wanted);
};
