/** Laying the dungeon on the table as the heroes see it, and the monsters with it (p. 4, 6, 7). */
import { must } from '../../../core/errors.ts';
import { sumBy } from '../../../core/lists.ts';
import {
  type Cell,
  cellsIn,
  clearLine,
  distance,
  isSeen,
  look,
  pathTo,
  type Room,
  roomAt,
  withSeen,
} from '../../../dungeon/index.ts';
import { attempt, observationTest } from '../checks.ts';
import { beginEncounter } from '../combat/halves.ts';
import { announce, harm } from '../combat/injury.ts';
import type { Group, Monster } from '../crawls/crawl.ts';
import type { CavernPlay } from '../events.ts';
import { actorOf, groundFor, inMelee } from '../models.ts';
import { enter, isVacant, vacancyNear } from '../roll-call.ts';
import { type CavernState, type Findings, GAMES_MASTER, type Model, PARTY } from '../state.ts';

/** A bigger room is too much for one board piece, and is explored like a corridor. */
const LARGEST_PIECE = 300;

export function pieceAt({ crawl }: CavernState, cell: Cell): Room | undefined {
  const room = roomAt(crawl.map, cell);
  return room && sumBy(room.area, ([, , width, height]) => width * height) <= LARGEST_PIECE ? room : undefined;
}

export function learn(state: CavernState, change: Partial<Findings>): void {
  state.findings = { ...state.findings, ...change };
}

/** Notes the chests, people and way out that have come into view. */
export function takeStock(state: CavernState): void {
  const { crawl, exploration, findings } = state;
  const isNew = (at: Cell, known: readonly { at: Cell }[]): boolean =>
    isSeen(exploration, at) && !known.some((each) => each.at === at);
  const chests = crawl.chests
    .filter(({ at }) => isNew(at, findings.chests))
    .map(({ at }) => ({ at, open: false, left: [] }));
  const people = crawl.people
    .filter(({ at }) => isNew(at, findings.people))
    .map(({ at, name }) => ({ name, at, talked: false }));
  if (chests.length + people.length > 0)
    learn(state, { chests: [...findings.chests, ...chests], people: [...findings.people, ...people] });
  const exit = crawl.goal.reach;
  if (exit !== undefined && findings.exit === null && isSeen(exploration, exit)) learn(state, { exit });
}

export const isLaid = ({ findings }: CavernState, { area: [first] }: Room): boolean =>
  findings.rooms.some(({ area: [corner] }) => corner?.[0] === first?.[0] && corner?.[1] === first?.[1]);

/** Puts a whole room on the table, and reads out its description. */
export function layRoom(state: CavernState, room: Room, finder: Model | undefined, play: CavernPlay): void {
  if (isLaid(state, room)) return;
  state.exploration = withSeen(state.exploration, cellsIn(room.area));
  learn(state, { rooms: [...state.findings.rooms, { name: room.name ?? 'Room', area: room.area, looted: false }] });
  takeStock(state);
  const area = state.crawl.areas[room.key];
  if (area?.text) play.tell({ type: 'prose', text: room.name ? `${room.name}. ${area.text}` : area.text });
  if (!area?.stench || !finder) return;
  announce(play, finder, 'retches');
  harm(state, finder, 0, 'nerves', 'the stench', play);
}

/** A monster may be glimpsed past squares that nobody has seen, so the floor between goes on the table too. */
function layWayTo(state: CavernState, from: Cell, to: Cell): void {
  const way = pathTo(groundFor(state), from, to, { limit: 2 * distance(from, to) + 4 }) ?? [];
  for (const cell of way) state.exploration = look(state.crawl.map, state.exploration, cell, 1);
}

/** Sets a group's models out, with the room that they are in. */
export function setOut(state: CavernState, group: Group, finder: Model | undefined, play: CavernPlay): void {
  state.lurking = state.lurking.filter((other) => other !== group);
  const models = group.members.flatMap((member) => {
    const room = pieceAt(state, member.at);
    if (room) layRoom(state, room, finder, play);
    const at = isVacant(state, member.at) ? member.at : vacancyNear(state, member.at, false);
    if (at === undefined) return [];
    if (!isSeen(state.exploration, at)) state.exploration = look(state.crawl.map, state.exploration, at, 3);
    if (finder) layWayTo(state, finder.at, at);
    return enter(state, GAMES_MASTER, member, at);
  });
  takeStock(state);
  if (models.length > 0) play.tell({ type: 'appear', who: models.map(actorOf), how: group.stance });
}

function meet(state: CavernState, finder: Model, room: Room | undefined, play: CavernPlay): void {
  if (room) layRoom(state, room, finder, play);
  const stances = new Set<Group['stance']>();
  for (let group = exposed(state, finder); group; group = exposed(state, finder)) {
    stances.add(group.stance);
    setOut(state, group, finder, play);
  }
  if (stances.size === 0 || state.phase === 'encounter') return;
  const outwitted = (): boolean =>
    stances.has('alert') && !attempt(play, 'alertness', finder, observationTest(state, finder)).passed;
  beginEncounter(state, stances.has('ambush') || outwitted() ? GAMES_MASTER : PARTY);
}

function exposed(state: CavernState, finder: Model): Group | undefined {
  const ground = groundFor(state);
  const here = pieceAt(state, finder.at);
  return state.lurking.find(({ members, within = Infinity }) =>
    members.some(({ at }) => {
      if (!isSeen(state.exploration, at) || distance(at, finder.at) > within) return false;
      return (
        clearLine(ground, finder.at, at) ||
        (within === Infinity && here !== undefined && here === roomAt(state.crawl.map, at))
      );
    }),
  );
}

/** A hero looks from its square. If that brings a room or monsters into play, this gives the step that does so. */
export function lookAround(state: CavernState, model: Model, play: CavernPlay): (() => void) | undefined {
  if (state.setFight || model.home !== PARTY) return undefined;
  const before = state.exploration;
  state.exploration = look(state.crawl.map, before, model.at);
  if (state.exploration !== before) takeStock(state);
  const room = pieceAt(state, model.at);
  return (room && !isLaid(state, room)) || exposed(state, model) ? () => meet(state, model, room, play) : undefined;
}

export function survey(state: CavernState, model: Model, play: CavernPlay): void {
  lookAround(state, model, play)?.();
}

export function joinParty(
  state: CavernState,
  figure: Monster & Pick<Model, 'guest'>,
  near: Cell,
  play: CavernPlay,
): void {
  const model = enter(state, PARTY, figure, vacancyNear(state, near) ?? near);
  announce(play, model, 'joined');
  if (state.phase !== 'town') survey(state, model, play);
}

/** Wandering monsters appear beside the hero who drew them, or the nearest hero with room, and strike first. */
export function wander(state: CavernState, hero: Model, play: CavernPlay): void {
  const models = state.crawl.wandering.flatMap((monster) => {
    const at = vacancyNear(state, hero.at);
    return at === undefined ? [] : enter(state, GAMES_MASTER, monster, at);
  });
  if (models.length === 0) return;
  play.tell({ type: 'appear', who: models.map(actorOf), how: 'wandering' });
  if (state.phase === 'encounter') return;
  const first =
    inMelee(state, must(models[0])) || !attempt(play, 'alertness', hero, observationTest(state, hero)).passed;
  beginEncounter(state, first ? GAMES_MASTER : PARTY);
}
