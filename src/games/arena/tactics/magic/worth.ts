/** What spells cost and what figures threaten, in the doctrine's coin. */
import { sumBy } from '../../../../core/lists.ts';
import { remembered } from '../../../../core/memory.ts';
import { editionOf } from '../../edition.ts';
import { gapBetween } from '../../facing.ts';
import { foesOf, isFighting, movementAllowance } from '../../figure.ts';
import { isHelpless, isWizard, originOf } from '../../magic/effects.ts';
import type { Casting } from '../../magic/spell.ts';
import { missileWeaponOf } from '../../options/shoot.ts';
import type { ArenaView, Figure, Scene } from '../../state.ts';
import { handWeaponOf, isFriend, steadyHarm } from '../appraisal.ts';

/** What a casting is worth if it works, before its cost. */
export type SpellScorer = (view: ArenaView, casting: Casting) => number;

/** One hit on a figure, as `harmOf` counts it. */
export function worthOfAHit(st: number): number {
  return 18 / (Math.max(0, st) + 6);
}

/** ST is there to be spent, so a point of it counts for less than a wound. */
const THRIFT = 0.55;
const COST_OF_COLLAPSE = 30;

export function priceOf(view: Scene, caster: Figure, st: number): number {
  let price = caster.st - st <= editionOf(view).thresholds.unconscious ? COST_OF_COLLAPSE : 0;
  for (let spent = 1; spent <= st; spent++) price += THRIFT * worthOfAHit(caster.st - spent);
  return price;
}

/** How many more turns a wizard could keep a spell up beside its others, to a horizon. */
export function turnsAffordable(view: Scene, { caster, spell }: Casting, horizon: number): number {
  if (spell.upkeep === 0) return horizon;
  const burden = sumBy(view.figures, ({ effects }) =>
    sumBy(effects, (each) => (each.caster === caster.id ? each.upkeep : 0)),
  );
  return Math.max(0, Math.min(horizon, (caster.st - spell.cost - 2) / (spell.upkeep + burden)));
}

const TURNS_A_BEING_IS_NEEDED = 3;
const WORTH_OF_A_BEINGS_TURN = 2;

/** What is lost if spending some ST leaves too little to keep the wizard's summoned beings here. */
export function helpForgone(view: Scene, caster: Figure, st: number): number {
  const upkeep = sumBy(view.figures, (figure) => {
    const origin = isFighting(figure) ? originOf(view, figure) : undefined;
    return origin?.caster === caster.id ? origin.upkeep : 0;
  });
  const renewals = (left: number): number => Math.max(0, Math.min(TURNS_A_BEING_IS_NEEDED * upkeep, left - 2));
  return WORTH_OF_A_BEINGS_TURN * (renewals(caster.st) - renewals(caster.st - st));
}

function weighMenace(view: Scene, foe: Figure, victim: Figure): number {
  if (!isFighting(foe) || isHelpless(view, foe)) return 0;
  const magic = isWizard(foe) ? Math.min(3, (foe.st - 2) / 2) : 0;
  return Math.max(magic, steadyHarm(view, foe, victim.st < 8 ? { ...victim, st: 8 } : victim));
}

interface Threats {
  readonly menaces: Map<Figure, number>;
  pressure?: number;
  fire?: number;
}

let latest: { readonly view: Scene; readonly threats: Map<Figure, Threats> } | undefined;

/** Every spell asks about the same few figures, so the answers are kept for as long as the view is the same. */
function threatsTo(view: Scene, figure: Figure): Threats {
  if (latest?.view !== view) latest = { view, threats: new Map() };
  return remembered(latest.threats, figure, () => ({ menaces: new Map(), pressure: undefined, fire: undefined }));
}

/** The harm that a foe does in a turn, once it gets going. */
export function menaceOf(view: Scene, foe: Figure, victim: Figure): number {
  return remembered(threatsTo(view, victim).menaces, foe, () => weighMenace(view, foe, victim));
}

/** Turns before a figure could strike another. */
export function turnsToReach(view: Scene, figure: Figure, other: Figure): number {
  const ma = Math.max(1, movementAllowance(view, figure, false), figure.sheet.flyingMa * 0.75);
  return Math.max(0, Math.ceil((gapBetween(figure, other) - 1 - ma / 2) / ma));
}

/** The harm a turn that is about to come at a figure from blows. */
export function pressureOn(view: Scene, figure: Figure): number {
  return (threatsTo(view, figure).pressure ??= sumBy(foesOf(view, figure), (foe) =>
    handWeaponOf(foe) && !isWizard(foe) && turnsToReach(view, foe, figure) === 0 ? menaceOf(view, foe, figure) : 0,
  ));
}

/** The harm a turn that could come at a figure from afar. */
export function fireOn(view: Scene, figure: Figure): number {
  return (threatsTo(view, figure).fire ??= sumBy(foesOf(view, figure), (foe) =>
    isWizard(foe) || missileWeaponOf(foe) ? menaceOf(view, foe, figure) : 0,
  ));
}

/** Putting a figure out for good. A conjured one may be unreal, and is costing its master anyway. */
export function worthOfFelling(view: Scene, foe: Figure, victor: Figure): number {
  const last = foesOf(view, victor).every((other) => other.id === foe.id || other.conjured);
  if (foe.conjured) return 1.5 * menaceOf(view, foe, victor);
  return last ? 14 : 3 + 3 * menaceOf(view, foe, victor);
}

export function friendsOf(view: Scene, figure: Figure): Figure[] {
  return view.figures.filter((other) => isFriend(figure, other));
}
