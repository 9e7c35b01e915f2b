/** The bridge, and playing for a scenario's goals. */
import { sumBy } from '../../../../../core/lists.ts';
import { distance } from '../../../../../hex/index.ts';
import type { ActionOf } from '../../../actions.ts';
import { engagersOf, gapBetween, isEngaged, isPit } from '../../../facing.ts';
import { figureOf, foesOf, isFighting, weaponOf } from '../../../figure.ts';
import { patchUnder } from '../../../magic/terrain.ts';
import { reach } from '../../../movement/reach.ts';
import { routeOf } from '../../../movement/route.ts';
import { missileWeaponOf } from '../../../options/shoot.ts';
import { hexToFollowInto } from '../../../phases/retreats.ts';
import type { ArenaView, Figure, Question, Scene } from '../../../state.ts';
import { handWeaponOf, isFriend } from '../../../tactics/appraisal.ts';
import { bestFew, bestOf } from '../../../tactics/best.ts';
import type { ActionScorer, Answer, Errand, PositionScorer, Scout } from '../../../tactics/doctrine.ts';
import { danger } from '../../../tactics/positions.ts';
import { moveFacingFoes } from '../../../tactics/turning.ts';
import { stepsTo } from '../../../tactics/walking.ts';
import { isDoomed } from '../blows.ts';
import { isAtBrink } from '../chasm.ts';
import { mayRetreat } from '../phases/movement.ts';
import { isDangerous, pushesOf } from '../phases/retreats.ts';
import { isPrize, worthOfFelling } from './worth.ts';

/** After this many rounds nobody waits any longer for the enemy to come. */
const PATIENCE = 10;
const FRAIL = 10;

function groundHeldBy(view: ArenaView, figure: Figure): readonly number[] | undefined {
  const ground = view.sides[figure.side]?.ground;
  return view.map.pits && view.turn <= PATIENCE && ground?.includes(figure.hex) ? ground : undefined;
}

/** A side with a chasm in front of it lets the enemy come over the bridge, three at a time. */
export const holdTheBridge: PositionScorer = (view, { figure, destination }) => {
  const start = figureOf(view, figure.id);
  return groundHeldBy(view, start)?.includes(destination.hex) === false ? -20 : 0;
};

export const bridgehead: Scout = (view, figure, destinations) => {
  const ground = groundHeldBy(view, figure);
  const foe = ground && bestOf(foesOf(view, figure), (each) => -stepsTo(view, figure.hex)(each.hex));
  if (!ground || !foe) return [];
  const steps = stepsTo(view, foe.hex);
  return bestFew(destinations, 3, ({ hex }) => (ground.includes(hex) ? -steps(hex) : -Infinity));
};

/** The nearest places to each enemy that is a goal, and back from the edge. */
export const goalPlaces: Scout = (view, figure, destinations) => {
  const prizes = view.options.results ? foesOf(view, figure).filter((foe) => isPrize(view, foe)) : [];
  const beside = prizes.flatMap(
    (prize) =>
      destinations.find(({ hex, canAttack }) => canAttack && gapBetween({ ...figure, hex }, prize) === 1) ?? [],
  );
  const last = destinations.at(-1);
  if (!view.map.pits || !last) return beside;
  const foe = bestOf(foesOf(view, figure), (each) => -distance(each.hex, figure.hex));
  const steps = stepsTo(view, foe?.hex ?? figure.hex);
  const onward = bestFew(destinations, 3, ({ hex }) => -steps(hex)).find(
    ({ hex }) => !isAtBrink(view, { ...figure, hex }),
  );
  return onward ? [...beside, onward] : beside;
};

export const goals: PositionScorer = (view, position) => {
  const { figure, destination, foes } = position;
  const besidePrize = destination.canAttack && foes.some((foe) => gapBetween(figure, foe) === 1 && isPrize(view, foe));
  const minding = isPrize(view, figure) ? 2 : 1;
  const footing = (isAtBrink(view, figure) ? 0.5 * minding : 0) + (patchUnder(view, figure, 'fire') ? 4 : 0);
  return (besidePrize ? 2 : 0) + (minding > 1 && view.turn <= PATIENCE ? danger(view, position) : 0) - footing;
};

/** A frail figure that the enemy wants dead, and that still has stouter friends to fight for it. */
function isWard(view: Scene, figure: Figure): boolean {
  if (figure.sheet.st >= FRAIL || !isPrize(view, figure)) return false;
  return view.figures.some((other) => isFriend(figure, other) && !isPrize(view, other));
}

function strengthOf(figures: readonly Figure[]): number {
  return sumBy(figures, ({ st }) => st);
}

/** Once it may, a side saves whoever the enemy wants, and the rest go too if they are far outmatched. */
function wantsToLeave(view: Scene, figure: Figure): boolean {
  if (!mayRetreat(view, figure)) return false;
  const friends = view.figures.filter((other) => other.side === figure.side && isFighting(other));
  return isPrize(view, figure) || strengthOf(foesOf(view, figure)) > 2 * strengthOf(friends);
}

function stepsToDoor(view: Scene, { side }: Figure): (hex: number) => number {
  const door = view.sides[side]?.door ?? [];
  const steps = stepsTo(view, door[0] ?? 0);
  return (hex) => (door.includes(hex) ? 0 : steps(hex));
}

export const withdraw: Errand = (view, figure) => {
  const leaves = wantsToLeave(view, figure);
  if (!leaves && (!isWard(view, figure) || isEngaged(view, figure))) return undefined;
  const steps = stepsToDoor(view, figure);
  const place = bestOf(reach(view, figure), ({ hex, halts }) => -steps(hex) - (halts ? 3 : 0));
  if (!place) return undefined;
  const move = moveFacingFoes(view, figure, place);
  const escape = { ...move, escape: true };
  return leaves && typeof routeOf(view, figure, escape) !== 'string' ? escape : move;
};

export const disengageScorer: ActionScorer<ActionOf<'disengage'>> = {
  tempts: (view, figure) => !isDoomed(view, figure) && wantsToLeave(view, figure),
  score: (view, figure, { to }) =>
    isEngaged(view, figure, { ...figure, hex: to }) ? 0 : 20 + 1 / (1 + stepsToDoor(view, figure)(to)),
};

function worthOfPush(view: Scene, victor: Figure, { target, to, follow }: ActionOf<'force-retreat'>): number {
  const victim = figureOf(view, target);
  const pushed = { ...victim, hex: to };
  if (isDangerous(view, victim, to)) return isPit(view, to) ? worthOfFelling(view, victim) : 2;
  const friendsOn = (foe: Figure): number =>
    view.figures.filter((other) => isFriend(victor, other) && handWeaponOf(other) && gapBetween(other, foe) === 1)
      .length;
  let worth = 2 * (friendsOn(pushed) - friendsOn(victim));
  worth += 2 * (Number(isAtBrink(view, pushed)) - Number(isAtBrink(view, victim)));
  const hex = follow ? (hexToFollowInto(view, victor, victim, to) ?? victor.hex) : victor.hex;
  const after = { ...victor, hex };
  const othersOn = (pose: Figure): number => engagersOf(view, victor, pose).filter((foe) => foe !== victim).length;
  worth += 2 * (othersOn(victor) - othersOn(after)) - (follow ? 0.1 : 0);
  // Open ground between them gives a pole weapon a new charge, and an archer another shot.
  const likesRoom = (figure: Figure): number => Number(weaponOf(figure)?.kind === 'pole' || !!missileWeaponOf(figure));
  const parts = gapBetween(after, pushed) > gapBetween(victor, victim);
  return parts ? worth + 1.5 * (likesRoom(victor) - likesRoom(victim)) - 0.2 : worth;
}

export const chooseRetreat: Answer<Extract<Question, { type: 'retreat' }>> = (view, { figure }) => {
  const victor = figureOf(view, figure);
  return bestOf(pushesOf(view, victor), (push) => worthOfPush(view, victor, push), 0) ?? { type: 'pass', figure };
};
