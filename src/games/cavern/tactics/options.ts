/** What a model could do from where it stands, each with a rough worth in VIT. */
import { must } from '../../../core/errors.ts';
import { distance } from '../../../dungeon/index.ts';
import type { ModelAction } from '../actions.ts';
import { castingTest, chanceOf } from '../checks.ts';
import { FLAMES, meleeFault, shotFault } from '../combat/attacks.ts';
import { areaAround } from '../combat/lines.ts';
import { castFault } from '../combat/magic.ts';
import { blastStrike, meleeStrike, oddsOf, shotStrike, type Strike } from '../combat/strikes.ts';
import { refusal } from '../answers.ts';
import { isUndead } from '../data/attributes.ts';
import { type Spell, SPELLS } from '../data/spells.ts';
import { activationOf, has, inMelee, isLurking, mostVit, turnsMissiles } from '../models.ts';
import { numbersOf } from '../sheet.ts';
import type { CavernView, Model } from '../state.ts';

export interface Option {
  readonly action: ModelAction;
  readonly worth: number;
}

export const better = (a: Option | undefined, b: Option | undefined): Option | undefined =>
  !a || (b && b.worth > a.worth) ? b : a;

const SHAKING = 0.5;
const menace = ({ sheet }: Model): number => 1 + sheet.stats.mel / 10 + Object.keys(sheet.spells).length / 3;

export function strikeWorth(strike: Strike, target: Model): number {
  const { hit, meanVit } = oddsOf(strike);
  if (target.vit === 0) return hit * 0.05;
  const lost = Math.min(meanVit + (target.shaken ? hit : 0), target.vit * hit);
  return (lost * (1 + 1.5 / target.vit) + (target.shaken ? 0 : hit * SHAKING)) * menace(target);
}

function blastWorth(view: CavernView, self: Model, { name, blast }: Spell, at: number): number {
  const cells = areaAround(view, at);
  return view.models
    .filter((model) => cells.includes(model.at) && !model.aloft)
    .reduce(
      (sum, model) =>
        sum +
        (model.side === self.side ? -2 : 1) *
          (model.vit > 0
            ? strikeWorth(blastStrike(name, must(blast)[0], model), model)
            : 2 * Number(model.side === self.side)),
      0,
    );
}

function spellWorth(view: CavernView, self: Model, spell: Spell, target: Model): number {
  if (spell.aim === 'area') return blastWorth(view, self, spell, target.at);
  if (spell.blast) return strikeWorth(blastStrike(spell.name, spell.blast[0], target), target);
  if (spell.use === 'heal')
    return target.vit === 0 ? 8 : Math.min(3, mostVit(target) - target.vit) * (target.vit <= 3 ? 1.6 : 0.6);
  if (target.vit === 0) return 0;
  if (spell.use === 'daunt') return (target.shaken ? 2 : 1.1) + (spell.kind === 'prayer' && isUndead(target) ? 1.5 : 0);
  if (spell.use === 'control') return view.models.filter(({ side }) => side === target.side).length > 1 ? 1.5 : 0;
  const fighting = inMelee(view, target);
  if (spell.use === 'ward') return fighting && !has(target, 'warded') ? 0.6 : 0;
  if (spell.id === 'holy-aura') return !has(target, 'holy-aura') && view.models.some(isUndead) ? 0.3 : 0;
  return spell.id === 'iron-will' && fighting && !has(target, 'iron-will') ? 0.2 : 0;
}

export function bestSpell(view: CavernView, self: Model, only?: Spell['use']): Option | undefined {
  let best: Option | undefined;
  for (const id in self.sheet.spells) {
    const spell = must(SPELLS.get(id));
    if (only && spell.use !== only) continue;
    const chance = chanceOf(castingTest(self, id));
    for (const target of view.models) {
      if ((target.side === self.side) !== (spell.aim === 'friend') || distance(self.at, target.at) > spell.range)
        continue;
      const worth = chance * spellWorth(view, self, spell, target);
      const aim = spell.aim === 'area' ? { at: target.at } : { target: target.id };
      if (worth > (best?.worth ?? 0) && !castFault(view, self, spell, aim))
        best = { action: { type: 'cast', figure: self.id, spell: id, ...aim }, worth };
    }
  }
  return best;
}

/** A hidden target is only half as likely to be found. */
export const findable = (view: CavernView, target: Model): number => (isLurking(view, target) ? 0.5 : 1);

export function bestShot(view: CavernView, self: Model, foes: readonly Model[]): Option | undefined {
  const figure = self.id;
  let best: Option | undefined;
  for (const foe of foes) {
    for (const weapon of numbersOf(self.sheet).ranged) {
      if (shotFault(view, self, foe, weapon)) continue;
      const worth = strikeWorth(shotStrike(view, self, foe, weapon), foe) * findable(view, foe);
      if (worth > 0)
        best = better(best, { action: { type: 'shoot', figure, target: foe.id, weapon: weapon.id }, worth });
    }
    if (has(self, 'web') && !turnsMissiles(foe) && !shotFault(view, self, foe))
      best = better(best, { action: { type: 'web', figure, target: foe.id }, worth: 0.5 });
    const breath = { type: 'breathe', figure, at: foe.at } as const;
    if (has(self, 'fire-breath') && !refusal(view, breath))
      best = better(best, { action: breath, worth: blastWorth(view, self, FLAMES, foe.at) });
  }
  return best && best.worth > 0 ? best : undefined;
}

export function bestBlow(view: CavernView, self: Model, foes: readonly Model[]): Option | undefined {
  let best: Option | undefined;
  for (const foe of foes) {
    if (distance(self.at, foe.at) > 1 || meleeFault(view, self, foe)) continue;
    const worth = strikeWorth(meleeStrike(view, self, foe, activationOf(view, self).charged.includes(foe.id)), foe);
    best = better(best, { action: { type: 'attack', figure: self.id, target: foe.id }, worth });
  }
  return best;
}
