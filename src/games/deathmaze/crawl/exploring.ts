/** Walking the maze, and leaving it. */
import { must } from '../../../core/errors.ts';
import type { Outcome } from '../../../core/game.ts';
import { clamp } from '../../../core/numbers.ts';
import { listed } from '../../../core/words.ts';
import type { DeathmazeAction } from '../actions.ts';
import { lookUp } from '../charts.ts';
import { createMonsters, joinCombat } from '../combat/sequence.ts';
import type { DeathmazePlay } from '../events.ts';
import { actorOf, adventurerOf, isAlive, livingAdventurer, rollAmount } from '../figures.ts';
import { isBox, rearranged } from '../rows.ts';
import { type Adventurer, type Crawl, type DeathmazeState, MONSTERS, PARTY, type Scene } from '../state.ts';
import { chitAt, destinations, drawChit, ENTRANCE, isRoom, sameSpot } from './maze.ts';
import { heal, train, trainingRefusal } from './recovery.ts';
import { openDoor } from './traps.ts';
import { gatherFromTheDead } from './treasure.ts';

const MOST_MONSTERS = 30;

export function crawlOf(scene: Scene): Crawl {
  return must(scene.crawl, 'a crawl');
}

/** Those who would win the game by leaving now. */
export function champions(scene: Scene): Adventurer[] {
  const { goal } = crawlOf(scene);
  return scene.party.filter((one) => isAlive(one) && one.earned >= goal.experience && one.found >= goal.bezants);
}

function outcomeOfLeaving(scene: Scene): Outcome {
  const names = champions(scene).map(({ name }) => name);
  if (names.length === 0) return { kind: 'outcome', winner: null, reason: 'The party left alive, short of its goal.' };
  return { kind: 'outcome', winner: PARTY, reason: `${listed(names)} came out alive, seasoned and rich.` };
}

function meetMonsters(state: DeathmazeState, inNewRoom: boolean, play: DeathmazePlay): void {
  const { chances, roomMonsters, wanderingMonsters } = state.charts;
  const face = play.dice.roll(1, 6, { why: 'for monsters', by: MONSTERS }).total;
  if (face > (inNewRoom ? chances.monstersInRoom : chances.monstersElsewhere)) return;
  const kind = play.dice.roll(2, 6, { why: 'for the kind of monster', by: MONSTERS }).total;
  const { monster, number } = lookUp(inNewRoom ? roomMonsters : wanderingMonsters, kind);
  const { total } = rollAmount(number, play, { why: 'for their number', by: MONSTERS, wants: 'high' });
  const entries = Array.from({ length: clamp(total, 1, MOST_MONSTERS) }, () => ({ monster }));
  joinCombat(state, createMonsters(state, entries, play), inNewRoom, play);
}

/** One chit of the party's route. */
export function walk(state: DeathmazeState, play: DeathmazePlay): void {
  const crawl = crawlOf(state);
  const [next, ...rest] = crawl.route;
  if (!next) {
    play.tell({ type: 'left' });
    state.outcome = outcomeOfLeaving(state);
    return;
  }
  crawl.route = rest;
  if (rest.length === 0 && !crawl.leaving) state.step = 'explore';
  const known = chitAt(crawl.chits, next);
  const chit = known ?? drawChit(state.charts, crawl.chits, next, play);
  if (!known) crawl.chits = [...crawl.chits, chit];
  play.tell(known ? { type: 'walked' } : { type: 'laid', kind: chit.kind });
  if (chit.kind === 'rubble') return;
  crawl.at = next;
  const inNewRoom = !known && isRoom(chit.kind);
  if (inNewRoom) openDoor(state, play);
  gatherFromTheDead(state);
  if (state.party.some(isAlive)) meetMonsters(state, inNewRoom, play);
}

export function exploringRefusal(scene: Scene, action: DeathmazeAction): string | undefined {
  const { chits, at, potions } = crawlOf(scene);
  if (action.type === 'leave') return undefined;
  if (action.type === 'go') {
    if (sameSpot(action.to, at)) return 'The party is there already.';
    return destinations(chits, at).some((place) => sameSpot(place.at, action.to)) ? undefined : 'No way leads there.';
  }
  if (!('figure' in action)) return 'There is no fight going on.';
  const adventurer = livingAdventurer(scene, action.figure);
  if (!adventurer) return 'That adventurer is not in the party.';
  if (action.type === 'place') return isBox(scene.rows, action.row, action.box) ? undefined : 'There is no such box.';
  if (action.type === 'train') return trainingRefusal(scene.charts, adventurer, action.weapon);
  if (action.type !== 'drink') return 'That cannot be done just now.';
  if (potions === 0) return 'The party has no potion.';
  return adventurer.wounds > 0 ? undefined : `${adventurer.name} is unhurt.`;
}

/** Every chit in reach, but only one change of marching order for each adventurer: any other is accepted too. */
export function exploringCandidates(scene: Scene): DeathmazeAction[] {
  const { chits, at } = crawlOf(scene);
  return [
    ...destinations(chits, at).map((place) => ({ type: 'go', to: place.at }) as const),
    { type: 'leave' },
    ...scene.party.flatMap(({ id: figure, arms }): DeathmazeAction[] => [
      { type: 'place', figure, row: 0, box: 1 },
      { type: 'drink', figure },
      { type: 'train', figure },
      ...arms.map(({ weapon }) => ({ type: 'train', figure, weapon }) as const),
    ]),
  ];
}

export function explore(state: DeathmazeState, action: DeathmazeAction, play: DeathmazePlay): void {
  const crawl = crawlOf(state);
  if (action.type === 'go' || action.type === 'leave') {
    const to = action.type === 'go' ? action.to : ENTRANCE.at;
    crawl.route = must(destinations(crawl.chits, crawl.at).find((place) => sameSpot(place.at, to))).route;
    crawl.leaving = action.type === 'leave';
    state.step = 'walk';
  } else if (action.type === 'place') {
    state.rows = rearranged(state.rows, action.figure, action.row, action.box);
  } else if (action.type === 'drink') {
    crawl.potions--;
    heal(adventurerOf(state, action.figure), state.charts.potion, play);
  } else if (action.type === 'train') {
    const adventurer = adventurerOf(state, action.figure);
    const value = train(state.charts, adventurer, action.weapon);
    play.tell({ type: 'trained', figure: actorOf(adventurer), weapon: action.weapon, value });
  }
}
