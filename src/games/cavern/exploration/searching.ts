/** Searching for traps, secret doors and treasure, and talking (p. 5–6). */
import { must } from '../../../core/errors.ts';
import { type Modifier, sumOf } from '../../../core/modifiers.ts';
import {
  type Cell,
  cellsIn,
  distance,
  doorState,
  doorsteps,
  sight,
  withDoor,
  xOf,
  yOf,
} from '../../../dungeon/index.ts';
import { attempt, modifiersFor, observationTest, rollTest } from '../checks.ts';
import { RANDOM_MAGIC, type Treasure } from '../crawls/crawl.ts';
import { choreFault, type Deeds, IN_CRAWL, spend } from '../deeds.ts';
import { actorOf, type Board, foesBeside, groundFor } from '../models.ts';
import type { CavernView, KnownRoom, Model, Table } from '../state.ts';
import { joinParty, learn, pieceAt, wander } from './discovery.ts';
import { markTrap, suffer } from './traps.ts';
import { achieve, collect } from './treasure.ts';

export function knownRoomAt({ findings }: Table, cell: Cell): KnownRoom | undefined {
  const [x, y] = [xOf(cell), yOf(cell)];
  return findings.rooms.find(({ area }) =>
    area.some(([left, top, wide, high]) => x >= left && x < left + wide && y >= top && y < top + high),
  );
}

/** What one search covers: a room with its doorways, or as much of a corridor as is in sight. */
export function sectionAt(board: Board, cell: Cell): Cell[] {
  const room = knownRoomAt(board, cell);
  if (room) return cellsIn(room.area);
  return sight(groundFor(board), cell).filter((each) => !knownRoomAt(board, each));
}

function searchFault(view: CavernView, model: Model): string | undefined {
  const section = view.phase === 'encounter' ? sectionAt(view, model.at) : [];
  const enemy = view.models.find(({ side, at }) => side !== model.side && section.includes(at));
  return choreFault(view, model) ?? (enemy && `There is no searching with ${enemy.name} here.`);
}

export const treasureModifiers = (self: Model): Modifier[] => modifiersFor('treasure', { self });

/** The treasure table from 16 up. */
const FINDS: readonly Treasure[] = [
  { gold: [1, 4] },
  { gold: [1, 6] },
  { gold: [1, 8] },
  { gold: [1, 10], items: ['healing-potion'] },
  { items: [RANDOM_MAGIC] },
];

export const SEARCHING: Deeds<'search' | 'loot' | 'talk'> = {
  search: {
    phases: IN_CRAWL,
    refusal: (view, model) =>
      view.findings.searchedTwice.includes(model.at) ? 'This area has been searched twice.' : searchFault(view, model),
    apply(state, model, _action, play) {
      spend(state, model, 'other');
      const { crawl, findings } = state;
      const [once, twice] = [new Set(findings.searched), new Set(findings.searchedTwice)];
      const section = new Set(sectionAt(state, model.at).filter((cell) => !twice.has(cell)));
      for (const cell of section) (once.has(cell) ? twice : once).add(cell);
      learn(state, { searched: [...once], searchedTwice: [...twice] });
      const roll = rollTest(play, observationTest(state, model, 'search'), 'to search', model, true);
      const near = crawl.map.doors.filter(
        (door) => roll.passed && doorsteps(crawl.map, door).some((cell) => section.has(cell)),
      );
      const doors = near.filter((door) => doorState(state.exploration, door) === 'hidden');
      const covers = (at: Cell): boolean => section.has(at) || near.some((door) => door.at === at);
      const traps = crawl.traps.filter(
        ({ at }) => roll.passed && covers(at) && !findings.traps.some((known) => known.at === at),
      );
      for (const door of doors) state.exploration = withDoor(state.exploration, door, 'shut');
      for (const trap of traps) markTrap(state, trap, 'armed');
      play.tell({ type: 'search', who: actorOf(model), traps: traps.map(({ kind }) => kind), doors: doors.length });
      if (roll.die === 1) wander(state, model, play);
    },
  },
  loot: {
    phases: IN_CRAWL,
    refusal(view, model) {
      const room = knownRoomAt(view, model.at);
      if (!room) return 'Only a room can be searched for treasure.';
      return room.looted ? 'This room has been searched for treasure.' : searchFault(view, model);
    },
    apply(state, model, _action, play) {
      spend(state, model, 'other');
      const [room, who] = [must(knownRoomAt(state, model.at)), actorOf(model)];
      learn(state, { rooms: state.findings.rooms.map((each) => (each === room ? { ...room, looted: true } : each)) });
      const area = state.crawl.areas[pieceAt(state, model.at)?.key ?? ''];
      if (area?.stench) return play.tell({ type: 'loot', who, found: 'stench' });
      if (area?.treasure || state.crawl.chests.some(({ at }) => knownRoomAt(state, at)?.area === room.area)) {
        play.tell({ type: 'loot', who, found: area?.treasure ? 'something' : 'nothing' });
        return collect(state, model, area?.treasure ?? {}, model.at, play);
      }
      const modifiers = treasureModifiers(model);
      const { total: die, faces } = play.dice.roll(2, 10, { why: 'for treasure', by: model.side, wants: 'high' });
      const total = die + sumOf(modifiers);
      play.tell({
        type: 'loot',
        who,
        found: total >= 16 ? 'something' : 'nothing',
        roll: { faces, die, modifiers, total },
      });
      if (total <= 3) wander(state, model, play);
      else if (total <= 5) suffer(state, model, { at: model.at, kind: 'dart', dodge: true }, play);
      else if (total >= 16) collect(state, model, must(FINDS[Math.min(total, 20) - 16]), model.at, play);
    },
  },
  talk: {
    phases: IN_CRAWL,
    refusal(view, model, { at }) {
      const person = view.findings.people.find((each) => each.at === at);
      if (!person) return 'There is nobody there to talk to.';
      if (person.talked) return `${person.name} has no more to say.`;
      if (distance(model.at, at) > 1) return `${model.name} must be next to ${person.name}.`;
      return foesBeside(view, model, at).length > 0
        ? `${person.name} is too close to the fighting.`
        : choreFault(view, model);
    },
    apply(state, model, { at }, play) {
      spend(state, model, 'other');
      const person = state.crawl.people.find((each) => each.at === at);
      if (!person || (person.wary && !attempt(play, 'persuade', model, observationTest(state, model)).passed)) return;
      const now = { talked: true, joined: person.joins !== undefined };
      learn(state, {
        people: state.findings.people.map((each) => (each.at === at ? { ...each, ...now } : each)),
      });
      play.tell({ type: 'talk', who: actorOf(model), name: person.name, says: person.says });
      collect(state, model, person.gives ?? {}, at, play);
      if (person.name === state.crawl.goal.rescue) achieve(state, 'rescue');
      if (person.joins) joinParty(state, { sheet: person.joins, name: person.name, guest: true }, at, play);
    },
  },
};
