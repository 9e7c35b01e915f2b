/** Choosing a spell, and which to renew. Any edition with magic can add these to its doctrine. */
import { hexesBetween, neighbors } from '../../../../hex/index.ts';
import { chanceToHit, chanceToRoll } from '../../combat/rolls.ts';
import { isEngaged } from '../../facing.ts';
import { foesOf } from '../../figure.ts';
import { castingsOf, spellsKnownBy } from '../../magic/candidates.ts';
import { castingOf, castRefusal, costOf, missileAttackOf, neededToCast } from '../../magic/casting.ts';
import { effectWith, isWizard, spellOf } from '../../magic/effects.ts';
import { isOfUse, renewalKeeping, type Sustained, sustainedBy } from '../../magic/renewing.ts';
import type { Spell } from '../../magic/spell.ts';
import type { CastAction } from '../../magic/state.ts';
import { optionFor } from '../../options/choices.ts';
import type { ArenaView, Figure } from '../../state.ts';
import { nearestFoe } from '../appraisal.ts';
import type { Answer, Errand } from '../doctrine.ts';
import { stepFacingFoes } from '../turning.ts';
import { ATTACKING, missileWorth } from './attacking.ts';
import { creationWorth, HELPING } from './helping.ts';
import { fireOn, friendsOf, helpForgone, pressureOn, priceOf, type SpellScorer } from './worth.ts';

function scorerFor({ id, kind }: Spell): SpellScorer | undefined {
  if (kind === 'missile') return missileWorth;
  return ATTACKING[id] ?? HELPING[id] ?? (kind === 'creation' ? creationWorth : undefined);
}

export function castWorth(view: ArenaView, action: CastAction): number {
  const casting = castingOf(view, action);
  const { spell, caster, target } = casting;
  if (target && spell.kind !== 'creation' && effectWith(view, target, 'wardsOffSpells')) return 0;
  const worth = scorerFor(spell)?.(view, casting) ?? 0;
  if (worth <= 0) return 0;
  const shot = missileAttackOf(casting);
  const price = priceOf(view, caster, costOf(casting)) + helpForgone(view, caster, costOf(casting));
  if (shot) return chanceToHit(view, shot) * worth - price;
  const chance = chanceToRoll(view, neededToCast(view, casting), 3);
  return chance * (worth - price) - (1 - chance) * priceOf(view, caster, 1);
}

const MOST_ST_IN_A_MISSILE = 8;

/** The listed castings, with stronger missiles, and with barriers put in the nearest enemy's line of fire. */
function castingsToWeigh(view: ArenaView, caster: Figure, spells: Spell[]): CastAction[] {
  const foe = nearestFoe(view, caster);
  const [inLine] = foe ? hexesBetween(caster.hex, foe.hex) : [];
  return castingsOf(view, caster, spells.filter(scorerFor)).flatMap((action): CastAction[] => {
    if (action.hexes) {
      const under = foesOf(view, caster).filter(({ hex }) =>
        neighbors(hex).some((next) => action.hexes?.includes(next)),
      );
      return [
        action,
        ...[...under.map(({ hex }) => hex), inLine ?? []].flat().map((hex) => ({ ...action, hexes: [hex] })),
      ];
    }
    if (action.st !== 3 || spellOf(view, action.spell).kind !== 'missile') return [action];
    const most = Math.max(3, Math.min(MOST_ST_IN_A_MISSILE, caster.st - 1));
    return Array.from({ length: most - 2 }, (_, more) => ({ ...action, st: 3 + more }));
  });
}

export interface SpellChoice {
  readonly action: CastAction | undefined;
  readonly score: number;
}

/** `whim` scales each spell's worth, so that a wizard cannot be read. */
export function bestSpell(view: ArenaView, caster: Figure, whim: (spell: string) => number = () => 1): SpellChoice {
  let best: SpellChoice = { action: undefined, score: 0 };
  if (optionFor(view, 'cast')?.barred(view, caster) !== undefined) return best;
  for (const action of castingsToWeigh(view, caster, spellsKnownBy(view, caster))) {
    const score = castWorth(view, action) * whim(action.spell);
    if (score > best.score && !castRefusal(view, caster, action)) best = { action, score };
  }
  return best;
}

function hasSpellWorthCasting(view: ArenaView, caster: Figure): boolean {
  if (optionFor(view, 'cast')?.barred(view, caster) !== undefined) return false;
  return spellsKnownBy(view, caster).some((spell) =>
    castingsToWeigh(view, caster, [spell]).some(
      (action) => castWorth(view, action) > 0 && !castRefusal(view, caster, action),
    ),
  );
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
