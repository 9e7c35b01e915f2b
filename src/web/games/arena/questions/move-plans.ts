/** What a move would lead to, and the facing that a player most likely wants at its end. */
import { must } from '../../../../core/errors.ts';
import { sumBy } from '../../../../core/lists.ts';
import {
  afterMove,
  type ArenaView,
  choicesOf,
  type Destination,
  destinationsOf,
  editionOf,
  facingsAt,
  type Figure,
  figureOf,
  isFighting,
  type MoveAction,
  moveTo,
  type Scene,
} from '../../../../games/arena/index.ts';
import { alignment, type Direction, DIRECTIONS, distance, footprint, type Hex } from '../../../../hex/index.ts';
import { perView } from '../kit.ts';
import { type Way, waysToAttack } from './sums.ts';
import { listed } from '../../../../core/words.ts';
import { flyingMaOf } from '../../../../games/arena/magic/effects.ts';
import { shovesOf } from '../../../../games/arena/movement/pushing.ts';

export const destinationsFor = perView(
  (view, id: string): ReadonlyMap<Hex, Destination> =>
    new Map(destinationsOf(view, figureOf(view, id)).map((destination) => [destination.hex, destination])),
);

export function endOf(view: Scene, move: MoveAction): Hex {
  return move.path.at(-1) ?? figureOf(view, move.figure).hex;
}

/** The best attack after a move, at one enemy or at any. */
export function attackAfter(view: Scene, move: MoveAction, target?: string): (Way & { scene: Scene }) | undefined {
  const scene = afterMove(view, figureOf(view, move.figure), move);
  const ways = waysToAttack(scene, choicesOf(scene, figureOf(scene, move.figure)));
  const way = ways.find((each) => target === undefined || each.target === target);
  return way && { ...way, scene };
}

/** How squarely a facing meets some enemies. The near ones count for far more. */
function squareness(figure: Figure, hex: Hex, facing: Direction, foes: readonly Figure[]): number {
  const { forward } = footprint(figure.sheet.size, facing);
  return sumBy(foes, (foe) => alignment(forward, foe.hex - hex) / (distance(hex, foe.hex) || 1) ** 4);
}

/** A move to a hex, facing one enemy or else the nearest ones. */
export function sensibleMove(view: ArenaView, figure: Figure, hex: Hex, target?: Figure): MoveAction {
  const destination = must(destinationsFor(view, figure.id).get(hex), 'a hex within reach');
  const foes = target ? [target] : view.figures.filter((other) => other.side !== figure.side && isFighting(other));
  const [facing] = facingsAt(view, figure, destination).toSorted(
    (one, other) => squareness(figure, hex, other, foes) - squareness(figure, hex, one, foes),
  );
  return moveTo(view, figure, destination, facing);
}

/** The move that gives the best attack on an enemy or, if none does, that ends nearest to it. */
export function approach(view: ArenaView, figure: Figure, target: Figure): MoveAction | undefined {
  const scored = [...destinationsFor(view, figure.id).values()]
    .filter(({ grapples, stumbles }) => grapples === null && stumbles === 0)
    .map(({ hex, cost, canAttack }) => {
      const move = sensibleMove(view, figure, hex, target);
      const way = canAttack ? attackAfter(view, move, target.id) : undefined;
      const strikes = way && way.action.type !== 'throw';
      return { move, score: (strikes ? way.preview.expectedHits : -distance(hex, target.hex)) - cost / 1000 };
    });
  return scored.sort((one, other) => other.score - one.score)[0]?.move;
}

/** Who would be pushed where at the end of a move. */
export function pushedBy(view: ArenaView, figure: Figure, move: MoveAction): { victim: Figure; to: Hex }[] {
  const pose = { sheet: figure.sheet, hex: endOf(view, move), facing: move.facing };
  const shoves = move.push === undefined ? [] : shovesOf(view, figure, pose, move.push);
  return typeof shoves === 'string' ? [] : shoves;
}

const WAYS_TO_PUSH = ['back', 'another way', 'a third way'];

/** Taking off, landing and pushing, for a figure that can. */
export function specialEndings(view: ArenaView, figure: Figure, move: MoveAction): [string, Partial<MoveAction>][] {
  const pushes = DIRECTIONS.map((push) => {
    const names = pushedBy(view, figure, { ...move, push }).map(({ victim }) => victim.sheet.name);
    return { push, whom: listed(names) };
  }).filter(({ whom }) => whom);
  const endings = pushes.map(({ push, whom }, place): [string, Partial<MoveAction>] => {
    const earlier = pushes.slice(0, place).filter((other) => other.whom === whom).length;
    return [`Push ${whom} ${WAYS_TO_PUSH[earlier] ?? `way ${earlier + 1}`}`, { push }];
  });
  if (editionOf(view).customs?.staysAloft && flyingMaOf(view, figure) > 0) {
    endings.push(move.fly ? ['Land after moving', { land: true }] : ['Take to the air', { fly: true }]);
  }
  return endings;
}
