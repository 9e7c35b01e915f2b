/** The options that are all in the mind: bluffing, disbelieving, calling an image's bluff, and a last order. */
import { distance, type Hex } from '../../../../hex/index.ts';
import type { ActionOf } from '../../actions.ts';
import { knockDown } from '../../combat/injury.ts';
import { keepsFeet } from '../../combat/rolls.ts';
import { editionOf, type Option } from '../../edition.ts';
import type { ArenaPlay } from '../../events.ts';
import { fits, gapBetween, nearestHex } from '../../facing.ts';
import { actorOf, findFigure, isFighting, isOnMap, movementAllowance } from '../../figure.ts';
import { sufferFizzle } from '../../magic/casting.ts';
import { effectWith, iqOf, originOf, spellOf, unrealityOf } from '../../magic/effects.ts';
import { endWorkings, removePatches, vanish } from '../../magic/enchant.ts';
import type { CastEvent, MagicEvent } from '../../magic/events.ts';
import { harm, touch } from '../../magic/harm.ts';
import type { AtFigureOrHex } from '../../magic/state.ts';
import { NOWHERE, patchAt } from '../../magic/terrain.ts';
import { stepTo } from '../../movement/step.ts';
import { castSpell, unlessFreeToCast } from '../../options/cast.ts';
import { hexField, idField, just, unlessStanding, unlessWithin } from '../../options/common.ts';
import type { ArenaState, Figure, Scene } from '../../state.ts';

/** It is rolled like a real spell, so an 18 knocks the wizard down all the same. */
export const bluff: Option<ActionOf<'bluff'>> = {
  type: 'bluff',
  name: 'Bluff a secret protection',
  rare: true,
  fields: {},
  barred: (_view, figure) => unlessFreeToCast(figure),
  candidates: just('bluff'),
  label: () => 'Bluff a secret protection',
  apply(state, figure, _action, play) {
    const { total, faces } = play.dice.roll(3, 6, { why: 'to cast', by: figure.side, wants: 'low' });
    const seen: CastEvent = {
      type: 'cast',
      figure: actorOf(figure),
      spell: 'secret',
      target: null,
      faces,
      check: null,
      multiplier: null,
      cost: null,
    };
    play.tell({ ...seen, spell: 'bluff' }, { sides: [figure.side], others: seen });
    figure.hasCast = true;
    sufferFizzle(figure, editionOf(state).readRoll(total, 0, 3), play);
  },
};

export const wizardCast: typeof castSpell = {
  ...castSpell,
  barred: (view, figure) =>
    castSpell.barred(view, figure) ?? (unrealityOf(view, figure) && 'A double can only pretend to cast.'),
};

/** Whether another side's figure could be unreal, for all that anyone can see. */
export function isSuspect(figure: Figure, other: Figure): boolean {
  return (
    other.side !== figure.side &&
    isFighting(other) &&
    other.hex !== NOWHERE &&
    (other.conjured ?? other.twinned) === true
  );
}

function hasStrangeRope(view: Scene, figure: Figure, other: Figure): boolean {
  return other.side === figure.side && isFighting(other) && effectWith(view, other, 'binds') !== undefined;
}

function strangeHexes(view: Scene, figure: Figure): Hex[] {
  const strange = view.terrain.filter(
    ({ kind, caster, knownTo }) =>
      kind !== 'slippery' && knownTo === null && findFigure(view, caster)?.side !== figure.side,
  );
  return [...new Set(strange.map(({ hex }) => hex))];
}

function pointedAt<Type extends string>(
  type: Type,
  figure: Figure,
  others: readonly Figure[],
  hexes: readonly Hex[],
): AtFigureOrHex<Type>[] {
  const action = { type, figure: figure.id };
  return [...others.map(({ id }) => ({ ...action, target: id })), ...hexes.map((hex) => ({ ...action, hex }))];
}

function isAmong(actions: readonly AtFigureOrHex<string>[], { target, hex }: AtFigureOrHex<string>): boolean {
  return actions.some((each) => each.target === target && each.hex === hex);
}

function nameOf(view: Scene, figure: Figure, { target, hex }: AtFigureOrHex<string>): string {
  const other = findFigure(view, target ?? '');
  if (other) return other.side === figure.side ? `the rope on ${other.sheet.name}` : other.sheet.name;
  return `the ${view.terrain.findLast((patch) => patch.hex === hex && patch.kind !== 'slippery' && !patch.knownTo)?.kind ?? 'barrier'}`;
}

const LEAST_IQ_TO_DISBELIEVE = 7;
const aimFields = { target: idField.optional(), hex: hexField.optional() };

export const disbelieve: Option<ActionOf<'disbelieve'>> = {
  type: 'disbelieve',
  name: 'Disbelieve',
  fields: aimFields,
  barred(view, figure) {
    if (figure.conjured) return 'A conjured being has no will to disbelieve with.';
    if (iqOf(view, figure) < LEAST_IQ_TO_DISBELIEVE) return `It takes IQ ${LEAST_IQ_TO_DISBELIEVE} to disbelieve.`;
    if (figure.stunned > 0 || (figure.downed && figure.brawl === null)) return 'It must recover first.';
    return unlessWithin(1, figure);
  },
  candidates(view, figure) {
    const doubted = view.figures.filter((other) => isSuspect(figure, other) || hasStrangeRope(view, figure, other));
    return pointedAt('disbelieve', figure, doubted, strangeHexes(view, figure));
  },
  refusal: (view, figure, action) =>
    isAmong(disbelieve.candidates(view, figure), action) ? undefined : 'That is nothing that an enemy has conjured.',
  label: (view, figure, action) => `Disbelieve ${nameOf(view, figure, action)}`,
  /** The dice are rolled whatever the thing is. A double only goes through the motions. */
  apply(state, figure, action, play) {
    const other = findFigure(state, action.target ?? '');
    const isRope = other?.side === figure.side;
    const working = other
      ? other.effects.find(
          (effect) => effect.unreal === 'illusion' && isRope === (spellOf(state, effect.spell).binds === true),
        )
      : state.terrain.find(({ hex, unreal, knownTo }) => hex === action.hex && unreal === 'illusion' && !knownTo);
    const needed = iqOf(state, figure);
    const { total, faces } = play.dice.roll(3, 6, { why: 'to disbelieve', secret: true });
    const dispelled = working !== undefined && total <= needed && !originOf(state, figure);
    const target = other && !isRope ? actorOf(other) : nameOf(state, figure, action);
    const seen: MagicEvent = { type: 'disbelieve', figure: actorOf(figure), target, check: null, dispelled };
    const maker = originOf(state, figure) ? undefined : findFigure(state, working?.caster ?? '');
    const sides = maker && maker.side !== figure.side ? [maker.side] : [];
    play.tell({ ...seen, check: { faces, needed, modifiers: [] } }, { sides, others: seen });
    if (other && !isRope) other.doubted = (other.doubted ?? 0) + 1;
    if (dispelled && other && !isRope) vanish(state, other, play);
    else if (dispelled) endWorkings(state, ({ key }) => key === working.key, play);
  },
};

/** Both may fall, though a large figure only if another large one hits it. */
function collide(state: ArenaState, figure: Figure, other: Figure | undefined, play: ArenaPlay): void {
  const shaken = (one: Figure, by: Figure | undefined): boolean =>
    isFighting(one) && one.posture !== 'prone' && (one.sheet.size === 1 || (by?.sheet.size ?? 1) > 1);
  if (other && shaken(other, figure) && !keepsFeet(state, other, 3, play)) knockDown(other, play);
  if (shaken(figure, other) && !keepsFeet(state, figure, 4, play)) knockDown(figure, play);
}

export const walkThrough: Option<ActionOf<'walk-through'>> = {
  type: 'walk-through',
  name: 'Walk through an image',
  rare: true,
  fields: aimFields,
  barred: (view, figure) =>
    unlessStanding(figure) ?? (figure.turn.moved < movementAllowance(view, figure) ? undefined : 'It has no MA left.'),
  candidates(view, figure) {
    const others = view.figures.filter((other) => isSuspect(figure, other) && gapBetween(figure, other) === 1);
    const walls = strangeHexes(view, figure).filter(
      (hex) => patchAt(view, hex, 'wall') && distance(figure.hex, hex) === 1,
    );
    return pointedAt('walk-through', figure, others, walls);
  },
  refusal: (view, figure, action) =>
    isAmong(walkThrough.candidates(view, figure), action) ? undefined : 'That is nothing conjured within its reach.',
  label: (view, figure, action) => `Walk through ${nameOf(view, figure, action)}`,
  apply(state, figure, action, play) {
    const other = findFigure(state, action.target ?? '');
    const hex = other ? nearestHex(other, figure.hex) : (action.hex ?? figure.hex);
    const wall = patchAt(state, hex, 'wall');
    play.tell({ type: 'barge', figure: actorOf(figure), target: other ? actorOf(other) : 'the wall' });
    if (wall?.unreal === 'image') removePatches(state, ({ key }) => key === wall.key, play);
    const gaveWay = other ? touch(state, other, play) : wall?.unreal === 'image';
    if (touch(state, figure, play)) return;
    if (!gaveWay) collide(state, figure, other, play);
    else if (isOnMap(figure) && distance(figure.hex, hex) === 1 && fits(state, figure, hex, figure.facing)) {
      stepTo(figure, { hex, facing: figure.facing }, 'walk', play);
    }
  },
};

export const selfDestruct: Option<ActionOf<'self-destruct'>> = {
  type: 'self-destruct',
  name: 'Order it to kill itself',
  rare: true,
  fields: {},
  barred(view, figure) {
    if (!effectWith(view, figure, 'controls')) return 'It is not under a Control spell.';
    return view.stakes === 'practice' ? 'This is only practice.' : undefined;
  },
  candidates: just('self-destruct'),
  label: () => 'Order it to kill itself',
  apply: (state, figure, _action, play) =>
    harm(state, figure, figure.st, { cause: 'its own hand', by: null, stopped: 0 }, play),
};
