/** Doors and chests: listening, opening, and locks (p. 5–6). */
import { must } from '../../../core/errors.ts';
import { withArticle } from '../../../core/words.ts';
import {
  type Cell,
  distance,
  type Door,
  doorsBeside,
  doorState,
  doorsteps,
  doorWithId,
  isFast,
  pathTo,
  withDoor,
} from '../../../dungeon/index.ts';
import type { Lockable } from '../actions.ts';
import { attempt, diceFor, modifiersFor, observationTest, rollTest, type Test } from '../checks.ts';
import { type Group, LOCKS } from '../crawls/crawl.ts';
import { EXPERIENCE } from '../data/classes.ts';
import { choreFault, type Deeds, IN_CRAWL, spend } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import { actorOf, groundFor, traitsOf, weaponOf } from '../models.ts';
import { refit, reward } from '../roll-call.ts';
import { numbersOf, withGear } from '../sheet.ts';
import { type CavernState, type CavernView, type Lock, type Model, PARTY, type Table } from '../state.ts';
import { learn, survey } from './discovery.ts';
import { armedTrapAt, spring } from './traps.ts';
import { collect } from './treasure.ts';

export const lockKey = ({ door, chest }: Lockable): string => (door === undefined ? `chest ${chest}` : `door ${door}`);
export const lockOn = ({ findings }: Table, what: Lockable): Lock | undefined => findings.locks[lockKey(what)];

/** A melee roll that must beat the lock's bare FOR. */
export function forceTest(self: Model, { fortitude }: Lock): Test {
  const [moment, weapon] = [{ self }, weaponOf(self)];
  const modifiers = [
    { label: 'MEL', value: numbersOf(self.sheet).stats.mel },
    ...modifiersFor('melee', moment, weapon),
    ...modifiersFor('force', moment),
  ];
  return {
    dice: diceFor('melee', moment, weapon),
    modifiers,
    needed: fortitude + 1,
    fumble: weapon.special?.includes('cumbersome') ? 2 : 1,
  };
}

function reachFault(view: CavernView, model: Model, { door, chest }: Lockable): string | undefined {
  if (model.home !== PARTY) return 'The dungeon’s creatures leave its doors and chests alone.';
  if ((door === undefined) === (chest === undefined)) return 'Name one door or one chest.';
  if (door !== undefined) {
    const known = doorsBeside(view.map, model.at).find(({ id }) => id === door);
    if (!known) return `${model.name} must be next to the door.`;
    return known.state === 'open' ? 'That door is open.' : undefined;
  }
  const known = view.findings.chests.find(({ at }) => at === chest);
  if (!known || distance(known.at, model.at) > 1) return `${model.name} must be next to the chest.`;
  return known.open && known.left.length === 0 ? 'There is nothing left there.' : undefined;
}

function lockFault(view: CavernView, model: Model, what: Lockable): string | undefined {
  return (
    reachFault(view, model, what) ??
    (lockOn(view, what) ? choreFault(view, model) : 'No lock is known there: try opening it.')
  );
}

function setLock(state: CavernState, what: Lockable, lock?: Lock): void {
  const others = Object.entries(state.findings.locks).filter(([key]) => key !== lockKey(what));
  learn(state, { locks: Object.fromEntries(lock ? [...others, [lockKey(what), lock]] : others) });
}

function swingOpen(state: CavernState, model: Model, what: Lockable, play: CavernPlay, forced = false): void {
  const door = doorWithId(state.crawl.map, what.door ?? -1);
  const at = door?.at ?? must(what.chest);
  if (lockOn(state, what)) setLock(state, what);
  play.tell({ type: 'open', who: actorOf(model), what: door ? 'door' : 'chest', at, ...(forced && { forced }) });
  if (door) state.exploration = withDoor(state.exploration, door, 'open');
  else {
    const known = must(state.findings.chests.find((chest) => chest.at === at));
    learn(state, {
      chests: state.findings.chests.map((chest) => (chest === known ? { at, open: true, left: [] } : chest)),
    });
    const fresh = known.open ? undefined : state.crawl.chests.find((chest) => chest.at === at);
    collect(state, model, { ...fresh, items: [...(fresh?.items ?? []), ...known.left] }, at, play);
  }
  const trap = armedTrapAt(state, at);
  if (trap && trap.kind !== 'pit') spring(state, model, trap, play);
  for (const hero of door
    ? [model, ...state.models.filter(({ at: cell }) => cell !== model.at && distance(cell, at) <= 2)]
    : []) {
    survey(state, hero, play);
  }
}

function lockOf(state: CavernState, { chest }: Lockable, door?: Door): Lock | undefined {
  if (door) {
    if (!isFast(door, doorState(state.exploration, door))) return undefined;
    if (door.kind === 'locked') return { fortitude: state.crawl.locks, picks: 2 };
    return { fortitude: door.kind === 'stuck' ? LOCKS.light : LOCKS.heavy, picks: 0 };
  }
  const opened = state.findings.chests.some(({ at, open }) => at === chest && open);
  const fortitude = opened ? undefined : state.crawl.chests.find(({ at }) => at === chest)?.lock;
  return fortitude === undefined ? undefined : { fortitude, picks: 2 };
}

const hasKey = (model: Model): boolean => traitsOf(model).some(({ opensLocks }) => opensLocks);

export function tryOpening(state: CavernState, model: Model, what: Lockable, play: CavernPlay): void {
  const door = doorWithId(state.crawl.map, what.door ?? -1);
  const lock = lockOf(state, what, door);
  const fast = door?.kind ?? 'locked';
  if (!lock || (fast === 'locked' && hasKey(model))) return swingOpen(state, model, what, play);
  if (!lockOn(state, what)) setLock(state, what, lock);
  if (door) state.exploration = withDoor(state.exploration, door, 'tried');
  play.tell({
    type: 'open',
    who: actorOf(model),
    what: door ? 'door' : 'chest',
    at: door?.at ?? must(what.chest),
    fast,
  });
}

/** A party that has won on the spot does not go home without the chests that it has seen and can simply open. */
export function gatherSpoils(state: CavernState, play: CavernPlay): void {
  const hero = state.models.find(({ sheet, vit }) => sheet.hero && vit > 0);
  for (const { at: chest, open } of state.findings.chests) {
    if (hero && !open && !lockOf(state, { chest }) && !armedTrapAt(state, chest))
      swingOpen(state, hero, { chest }, play);
  }
}

const EARSHOT = 12;

function groupsBeyond(state: CavernState, door: Door, from: Cell): Group[] {
  const far = doorsteps(state.crawl.map, door).filter((cell) => cell !== from);
  const hears = (cell: Cell, { members }: Group): boolean =>
    pathTo(groundFor(state), cell, (each) => members.some(({ at }) => at === each), { limit: EARSHOT }) !== undefined;
  return state.lurking.filter((group) => far.some((cell) => hears(cell, group)));
}

const SOUNDS: Readonly<Record<string, string>> = {
  goblinoid: 'harsh voices',
  undead: 'a dry, slow shuffling',
  gribbly: 'scratching and slithering',
  human: 'low talk',
};

function soundOf(groups: readonly Group[]): string | null {
  const members = groups.flatMap((group) => group.members);
  if (!members[0]) return null;
  const sound = SOUNDS[members[0].sheet.family] ?? 'heavy breathing';
  return `${sound}, from ${members.length > 3 ? withArticle('crowd') : (['one creature', 'two or three'][Math.min(members.length, 2) - 1] ?? '')}`;
}

export const LOCK_WORK: Deeds<'listen' | 'open' | 'pick' | 'force'> = {
  listen: {
    phases: ['exploration'],
    refusal: (view, model, { door }) =>
      reachFault(view, model, { door }) ??
      (view.findings.listened.includes(door) ? 'Someone has already listened at that door.' : undefined),
    apply(state, model, { door }, play) {
      learn(state, { listened: [...state.findings.listened, door] });
      const { passed } = rollTest(play, observationTest(state, model, 'listen'), 'to listen', model, true);
      const known = doorWithId(state.crawl.map, door);
      play.tell({
        type: 'listen',
        who: actorOf(model),
        heard: passed && known ? soundOf(groupsBeyond(state, known, model.at)) : null,
      });
    },
  },
  open: {
    phases: IN_CRAWL,
    refusal(view, model, what) {
      const keyed = hasKey(model) && (what.door === undefined || doorWithId(view.map, what.door)?.kind === 'locked');
      return (
        reachFault(view, model, what) ??
        (lockOn(view, what) && !keyed ? 'It will not open until it is picked or forced.' : undefined)
      );
    },
    apply: tryOpening,
  },
  pick: {
    phases: IN_CRAWL,
    refusal: (view, model, what) =>
      lockFault(view, model, what) ??
      (lockOn(view, what)?.picks ? undefined : 'That cannot be picked now, only forced.'),
    apply(state, model, what, play) {
      const lock = must(lockOn(state, what));
      spend(state, model, 'other');
      setLock(state, what, { ...lock, picks: lock.picks - 1 });
      const test = observationTest(state, model, 'pick');
      const { passed, die } = attempt(play, 'pick', model, test);
      if (die === 1 && test.dice > 1) {
        const { gear } = model.sheet;
        refit(state, model, withGear(model.sheet, gear.toSpliced(gear.indexOf('lock-pick-set'), 1)));
        play.tell({ type: 'item', verb: 'breaks', who: actorOf(model), item: 'lock-pick-set' });
      }
      if (!passed) return;
      reward(state, model, EXPERIENCE.lockOrTrap);
      swingOpen(state, model, what, play);
    },
  },
  force: {
    phases: IN_CRAWL,
    refusal: lockFault,
    apply(state, model, what, play) {
      spend(state, model, 'other');
      if (attempt(play, 'force', model, forceTest(model, must(lockOn(state, what)))).passed)
        return swingOpen(state, model, what, play, true);
      const door = doorWithId(state.crawl.map, what.door ?? -1);
      const roused = door ? groupsBeyond(state, door, model.at).filter(({ stance }) => stance === 'relaxed') : [];
      state.lurking = state.lurking.map((group) => (roused.includes(group) ? { ...group, stance: 'alert' } : group));
    },
  },
};
