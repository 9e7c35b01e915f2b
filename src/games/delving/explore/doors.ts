import { type Door, type DoorState, doorState, doorsteps, isFast, roomAt, withDoor } from '../../../dungeon/index.ts';
import { abilityOf, forcesDoorsOn } from '../characters/abilities.ts';
import { countOf, spendOne } from '../characters/gear.ts';
import { addMark, below, chartHere, editChart, keyedAt, levelHere } from '../dungeon/edit.ts';
import type { Keyed } from '../dungeon/level.ts';
import { chance, livingOf, secretDie } from '../engine/game.ts';
import { HOUR } from '../model/calendar.ts';
import { actorOf, type Creature, levelIn, PARTY } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import { musterBand, temperOf } from '../monsters/bands.ts';
import type { DelvingState, Game } from '../state.ts';
import { ableOf, nearestIn, search, thiefOf } from './looking.ts';
import { checkForWanderers, takeTime } from './turns.ts';

const TRIES_AT_A_STRONG_DOOR = 4;
const MINUTES_A_TRY = 1;

export function setDoor(state: DelvingState, door: Door, to: DoorState): void {
  editChart(state, { exploration: withDoor(chartHere(state).exploration, door, to) });
}

/** The room on the far side, if the door opens straight into one. */
export function roomBeyond(state: DelvingState, door: Door): Keyed | undefined {
  const level = levelHere(state);
  const here = keyedAt(level, below(state).at);
  return doorsteps(level.map, door)
    .map((step) => keyedAt(level, step))
    .find((room) => room && room !== here);
}

function hearsOn(listener: Creature): number {
  if (levelIn(listener, 'thief') > 0) return 3;
  return ['elf', 'dwarf', 'halfling'].includes(listener.kind) ? 5 : 6;
}

/** The best ear in the party listens. True if it hears something. */
export function listen(game: Game, door: Door): boolean {
  const { state, play } = game;
  const [listener] = ableOf(state).sort((a, b) => hearsOn(a) - hearsOn(b));
  const room = roomBeyond(state, door);
  const heard = listener && secretDie(game, 'to listen') >= hearsOn(listener) && room?.occupants;
  if (!heard || heard.truce) return false;
  const one = heard.survivors?.[0] ?? musterBand(chance(game), { ...heard.band, count: 1, lair: false })[0];
  if (!one || temperOf(one).silent) return false;
  const { map } = levelHere(state);
  if (chartHere(state).marks.some((mark) => mark.kind === 'monsters' && roomAt(map, mark.at)?.key === room.key))
    return false;
  addMark(state, { kind: 'noise', at: nearestIn(state, room.key), label: `Heard: ${heard.band.name}` });
  play.tell({ type: 'overheard', who: actorOf(listener), name: heard.band.name });
  return true;
}

/** The party's routine, once at each door on each visit. True if it gave reason to stop. */
export function runRoutine(game: Game, door: Door): boolean {
  const { state } = game;
  const { checked } = chartHere(state);
  if (checked.includes(door.id)) return false;
  editChart(state, { checked: [...checked, door.id] });
  const { routine } = state.party;
  if (routine.listen && listen(game, door)) return true;
  if (routine.search && search(game, true)) return true;
  if (routine.listen && !routine.search) takeTime(game, MINUTES_A_TRY);
  return state.encounter !== undefined;
}

function forcesOn(member: Creature): number {
  if (has(member, 'mighty')) return 2;
  return member.kind === 'halfling' ? 6 : forcesDoorsOn(abilityOf(member, 'strength'));
}

function picksLock({ state, play }: Game): boolean {
  const thief = thiefOf(state);
  if (!thief) return false;
  const face = play.dice.roll(1, 6, { why: 'to pick the lock', by: PARTY, wants: 'high' }).total;
  play.tell({ type: 'thief-tried', who: actorOf(thief), task: 'lock', face });
  return face >= 3;
}

/** Two heave together at a stuck door. One that is locked or barred is a point harder, unless there is a crowbar. */
function force({ state, play }: Game, door: Door): boolean {
  const pair = ableOf(state)
    .sort((a, b) => forcesOn(a) - forcesOn(b))
    .slice(0, 2);
  if (!pair[0]) return false;
  const harder = door.kind !== 'stuck' && countOf(livingOf(state), 'crowbar') === 0 ? 1 : 0;
  const needed = Math.min(6, forcesOn(pair[0]) + harder);
  const heavers = pair.filter((member) => Math.min(6, forcesOn(member) + harder) === needed);
  const faces = heavers.map(() => play.dice.roll(1, 6, { why: 'to force the door', by: PARTY, wants: 'high' }).total);
  play.tell({ type: 'door-forced', who: actorOf(pair[0]), faces, needed });
  return Math.max(...faces) >= needed;
}

/** One try at opening a door, after `tries` that have failed. The first failure's noise may bring wanderers. */
export function tryDoor(game: Game, door: Door, tries: number): 'open' | 'failed' | 'baffled' {
  const { state, play } = game;
  const fast = isFast(door, doorState(chartHere(state).exploration, door));
  if (!fast || (door.kind === 'locked' && tries === 0 && picksLock(game)) || force(game, door)) {
    setDoor(state, door, 'open');
    return 'open';
  }
  setDoor(state, door, 'tried');
  const baffled = door.kind !== 'stuck' && tries + 1 >= TRIES_AT_A_STRONG_DOOR;
  if (baffled) {
    editChart(state, { baffling: [...new Set([...chartHere(state).baffling, door.id])] });
    play.tell({ type: 'notice', what: 'baffled' });
  }
  if (!takeTime(game, MINUTES_A_TRY) && tries === 0) checkForWanderers(game);
  return baffled ? 'baffled' : 'failed';
}

/** With a spike in it, a shut door keeps wanderers out for an hour, or until the party moves. */
export function shutDoor({ state, play }: Game, door: Door): void {
  setDoor(state, door, 'freed');
  if (!spendOne(livingOf(state), 'iron-spike')) return;
  below(state).warded = HOUR;
  play.tell({ type: 'notice', what: 'spiked' });
}
