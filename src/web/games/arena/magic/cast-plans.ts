/** The places that a spell can be put, and the casting that a click on each would make. */
import { must } from '../../../../core/errors.ts';
import {
  figureOf,
  type ArenaView,
  type Figure,
  previewAction,
  type RollPreview,
} from '../../../../games/arena/index.ts';
import { aimOf, creationHexes, facingFoe } from '../../../../games/arena/magic/aiming.ts';
import { castingsOf, clusterOf, facingToConjure, visibleFigures } from '../../../../games/arena/magic/candidates.ts';
import { castingOf, castRefusal } from '../../../../games/arena/magic/casting.ts';
import { spellOf } from '../../../../games/arena/magic/effects.ts';
import type { Choice } from '../../../../games/arena/magic/spell.ts';
import type { CastAction } from '../../../../games/arena/magic/state.ts';
import { distance, type Hex, neighbors } from '../../../../hex/index.ts';
import { perView } from '../kit.ts';

export interface Plan {
  readonly hex: Hex;
  /** The counter to click, if it is not the hex. */
  readonly figure?: Figure;
  readonly action: CastAction;
}

export function refusalOfCast(view: ArenaView, action: CastAction): string | undefined {
  return castRefusal(view, figureOf(view, action.figure), action);
}

export function previewCast(view: ArenaView, action: CastAction): RollPreview {
  return must(previewAction(view, action), 'a roll to cast');
}

/** The choices that decide what a spell is pointed at, such as what an illusion is of. */
export function formsOf(view: ArenaView, { figure, spell }: CastAction): Choice[] {
  return (spellOf(view, spell).choices?.(view, figureOf(view, figure), undefined) ?? []).filter(({ aim }) => aim);
}

/** The choices that are left once it is pointed, such as which item to break. */
export function detailsOf(view: ArenaView, action: CastAction): Choice[] {
  const { spell, caster, target } = castingOf(view, action);
  return (spell.choices?.(view, caster, target) ?? []).filter(({ aim }) => !aim);
}

/** Keeps the detail already chosen if it still applies, or else takes the first. */
function withDetail(view: ArenaView, action: CastAction): CastAction {
  if (formsOf(view, action).length > 0) return action;
  const details = detailsOf(view, action);
  return { ...action, choice: (details.find(({ id }) => id === action.choice) ?? details[0])?.id };
}

/** A barrier with one hex more or fewer. A hex that does not join on starts it afresh. */
function toggled(hexes: readonly Hex[], hex: Hex, most: number): Hex[] {
  if (hexes.includes(hex))
    return hexes.length === 1
      ? [hex]
      : clusterOf(
          hexes.filter((each) => each !== hex),
          most,
        );
  return hexes.length < most && hexes.some((each) => distance(each, hex) === 1) ? [...hexes, hex] : [hex];
}

function unchecked(view: ArenaView, action: CastAction): Plan[] {
  const casting = castingOf(view, action);
  const { caster, target } = casting;
  const aim = aimOf(view, casting);
  const bare: CastAction = {
    type: 'cast',
    figure: action.figure,
    spell: action.spell,
    st: action.st,
    choice: action.choice,
  };
  const atFigures = visibleFigures(view).map((figure) => ({
    hex: figure.hex,
    figure,
    action: { ...bare, target: figure.id },
  }));
  const atHexes = (hexes: readonly Hex[], more: (hex: Hex) => Partial<CastAction>): Plan[] =>
    hexes.map((hex) => ({ hex, action: { ...bare, ...more(hex) } }));
  const vacant = view.map.hexes.filter((hex) => !atFigures.some((plan) => plan.hex === hex));
  switch (aim.at) {
    case 'nothing':
      return [];
    case 'figure': {
      const hexes = aim.orHex ? [...new Set(view.terrain.map(({ hex }) => hex))] : vacant;
      return [...atHexes(hexes, (hex) => ({ hex })), ...atFigures];
    }
    case 'megahex': {
      const strong = atFigures.filter(({ figure }) => aim.orFigure && figure.sheet.st >= 20);
      return [...atHexes(view.map.hexes, (hex) => ({ hex })), ...strong];
    }
    case 'destination':
      return atHexes(vacant, (hex) => ({ hex, facing: facingFoe(view, caster, hex) }));
    case 'being':
      return atHexes(creationHexes(view, caster), (hex) => ({
        hex,
        facing: facingToConjure(view, caster, aim.monster, hex),
      }));
    case 'barrier':
      return atHexes(creationHexes(view, caster), (hex) => ({ hexes: toggled(action.hexes ?? [], hex, aim.most) }));
    case 'double': {
      const beside = (figure: Figure, swap?: boolean): Plan[] =>
        atHexes(figure.sheet.size === 1 ? neighbors(figure.hex) : vacant, (hex) => ({
          target: figure.id,
          hex,
          swap,
        })).filter((plan) => !refusalOfCast(view, plan.action));
      const others = atFigures.flatMap((plan) =>
        beside(plan.figure)
          .slice(0, 1)
          .map((first) => ({ ...plan, action: first.action })),
      );
      return [...(target ? beside(target, action.swap) : []), ...others];
    }
  }
}

const plans = perView((view, text: string): Plan[] =>
  unchecked(view, JSON.parse(text) as CastAction)
    .map((plan) => ({ ...plan, action: withDetail(view, plan.action) }))
    .filter((plan) => !refusalOfCast(view, plan.action)),
);

/** Every legal casting that is one click away from this one. */
export function plansFrom(view: ArenaView, action: CastAction): Plan[] {
  return plans(view, JSON.stringify(action));
}

/** The likeliest casting of a spell: on the wizard if it helps, or else on the enemy easiest to hit. */
export const firstCasting = perView((view, figure: string, id: string, form: string): CastAction | undefined => {
  const [caster, spell] = [figureOf(view, figure), spellOf(view, id)];
  const legal = castingsOf(view, caster, [spell]).filter(
    (action) => (form === '' || action.choice === form) && (action.st ?? 1) === 1 && !refusalOfCast(view, action),
  );
  const merit = (action: CastAction): number => {
    const target = view.figures.find((each) =>
      action.target === undefined ? each.hex === action.hex : each.id === action.target,
    );
    const wanted = target && (target.side === caster.side) === (spell.friendly === true || form === 'double');
    return (wanted && target.status === 'fighting' ? 2 : 0) + previewCast(view, action).chance;
  };
  const [best] = legal
    .map((action) => ({ action, merit: merit(action) }))
    .sort((one, other) => other.merit - one.merit);
  const fallback: CastAction = {
    type: 'cast',
    figure,
    spell: id,
    choice: form || undefined,
    st: spell.variable ? 1 : undefined,
  };
  return (
    best?.action ??
    (formsOf(view, fallback).length > 0 && form === '' ? undefined : plansFrom(view, fallback)[0]?.action)
  );
});
