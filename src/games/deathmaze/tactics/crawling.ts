/** The tactician between fights. */
import { must } from '../../../core/errors.ts';
import { sumBy } from '../../../core/lists.ts';
import type { DeathmazeAction } from '../actions.ts';
import { champions, crawlOf } from '../crawl/exploring.ts';
import { beside, chitAt, type Destination, destinations, WAYS } from '../crawl/maze.ts';
import { trainingRefusal } from '../crawl/recovery.ts';
import { isAlive, isMissile, woundsLeft } from '../figures.ts';
import { BOXES, whereIs } from '../rows.ts';
import type { Adventurer, Arm, Scene } from '../state.ts';
import { worthOf } from './fighting.ts';

/** With this few wound points left in all, another fight would likely be the last. */
const SPENT = 8;
const WORTH_A_POTION = 3;

function bestWorth(scene: Scene, adventurer: Adventurer, arms: readonly Arm[]): number {
  const best = (row: number): number => Math.max(...arms.map((arm) => worthOf(scene, adventurer, arm, row)));
  return best(0) + best(1) / 2;
}

export function claimFind(scene: Scene): DeathmazeAction {
  const find = must(crawlOf(scene).find);
  let best: { action: DeathmazeAction; gain: number } = { action: { type: 'pass' }, gain: 0 };
  for (const adventurer of scene.party.filter(isAlive)) {
    for (const slot of [0, 1]) {
      const { arms, id } = adventurer;
      const gain = bestWorth(scene, adventurer, arms.toSpliced(slot, 1, find)) - bestWorth(scene, adventurer, arms);
      if (gain > best.gain) best = { action: { type: 'take', figure: id, slot }, gain };
    }
  }
  return best.action;
}

function training(scene: Scene, living: readonly Adventurer[]): DeathmazeAction | undefined {
  for (const adventurer of living) {
    const [main] = adventurer.arms.toSorted(
      (a, b) => worthOf(scene, adventurer, b, 0) - worthOf(scene, adventurer, a, 0),
    );
    const wishes = woundsLeft(adventurer) <= WORTH_A_POTION ? [undefined, main?.weapon] : [main?.weapon, undefined];
    for (const weapon of wishes) {
      if (!trainingRefusal(scene.charts, adventurer, weapon)) return { type: 'train', figure: adventurer.id, weapon };
    }
  }
  return undefined;
}

/** The healthiest go in front, though an archer is a little more use behind. */
function marchingOrder(scene: Scene, living: readonly Adventurer[]): DeathmazeAction | undefined {
  const fitness = (one: Adventurer): number =>
    woundsLeft(one) - (one.arms.some(({ weapon }) => isMissile(weapon)) ? 0.5 : 0);
  const ranked = living.toSorted((one, other) => fitness(other) - fitness(one));
  const wantedRow = (id: string | null): number => Math.floor(ranked.findIndex((one) => one.id === id) / BOXES);
  const misplaced = ranked.find(({ id }) => whereIs(scene.rows, id).row !== wantedRow(id));
  if (!misplaced) return undefined;
  const row = wantedRow(misplaced.id);
  const box = scene.rows[row]?.findIndex((id) => wantedRow(id) !== row) ?? 0;
  return { type: 'place', figure: misplaced.id, row, box };
}

/** The unexplored place that costs the fewest steps to reach and to come home from, a door being likelier to pay. */
function nextToExplore(scene: Scene): Destination | undefined {
  const { chits, at } = crawlOf(scene);
  const behindDoor = ({ at: spot }: Destination): boolean =>
    WAYS.some((way) => chitAt(chits, beside(spot, way))?.edges[(way + 2) % 4] === 'door');
  const cost = (place: Destination): number =>
    place.route.length + (Math.abs(place.at[0]) + Math.abs(place.at[1])) / 2 + (behindDoor(place) ? 0 : 1);
  return destinations(chits, at)
    .filter(({ chit }) => !chit)
    .sort((one, other) => cost(one) - cost(other))[0];
}

export function whereNext(scene: Scene): DeathmazeAction {
  const spent = sumBy(scene.party, woundsLeft) <= SPENT;
  const next = champions(scene).length > 0 || spent ? undefined : nextToExplore(scene);
  return next ? { type: 'go', to: next.at } : { type: 'leave' };
}

export function crawlOn(scene: Scene): DeathmazeAction {
  const living = scene.party.filter(isAlive);
  const patient = living
    .filter(({ wounds }) => wounds >= WORTH_A_POTION)
    .sort((a, b) => woundsLeft(a) - woundsLeft(b))[0];
  if (patient && crawlOf(scene).potions > 0) return { type: 'drink', figure: patient.id };
  return training(scene, living) ?? marchingOrder(scene, living) ?? whereNext(scene);
}
