/** Encounters: turns, their halves, and what happens as each begins and ends (p. 7, 9). */
import type { Side } from '../../../core/game.ts';
import { clearLine, pathTo } from '../../../dungeon/index.ts';
import { attempt, braveryTest, leadership, plainTest } from '../checks.ts';
import { isUndead } from '../data/attributes.ts';
import { unmask } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import { foesBeside, groundFor, has, inMelee, isAble, modelWithId } from '../models.ts';
import { type CavernState, GAMES_MASTER, type Model, PARTY } from '../state.ts';
import { announce, leaveTable, sufferVenom } from './injury.ts';
import { isFallen } from './routes.ts';

export function beginEncounter(state: CavernState, first: Side): void {
  Object.assign(state, {
    phase: 'encounter',
    first,
    half: first,
    active: null,
    march: null,
    lull: 0,
    due: 'begin-half',
  });
  for (const model of state.models) model.hidden = has(model, 'stealth') && isAble(model) && !inMelee(state, model);
}

export function beginHalf(state: CavernState, play: CavernPlay): void {
  state.due = null;
  if (state.half === state.first) state.record.turn++;
  if (play.listening) play.tell({ type: 'half', side: state.half, turn: state.record.turn });
  for (const model of state.models) {
    model.done = false;
    if (model.shaken === 'failed') announce(play, model, 'recovered');
    if (model.shaken) {
      const stays = model.shaken === 'fresh' && !attempt(play, 'recover', model, braveryTest(state, model)).passed;
      model.shaken = stays ? 'failed' : null;
    }
    if (model.side !== state.half) continue;
    sufferVenom(state, model, play);
    if (has(model, 'slow-witted') && isAble(model) && !inMelee(state, model)) {
      model.done = !attempt(play, 'wits', model, plainTest(3, leadership(state, model))).passed;
    }
  }
}

/** A stealthy model hides again after a go in which it did no more than move or drink. */
function hideAgain(state: CavernState, model: Model, idle: boolean, play: CavernPlay): void {
  if (!has(model, 'stealth')) return;
  if (inMelee(state, model)) return unmask(model, play);
  if (model.hidden || !idle || !isAble(model)) return;
  model.hidden = true;
  announce(play, model, 'hidden');
}

export function endActivation(state: CavernState, play: CavernPlay): void {
  const { active } = state;
  const model = modelWithId(state, active?.id);
  state.active = null;
  if (!model) return;
  model.done = true;
  hideAgain(state, model, active?.deeds.length === 0, play);
}

function release(model: Model, play: CavernPlay): void {
  if (model.side === model.home) return;
  model.side = model.home;
  model.effects = model.effects.filter(({ id }) => id !== 'puppet');
  announce(play, model, 'released');
}

function countDown(state: CavernState, model: Model, play: CavernPlay): void {
  if (model.feeding > 0) model.feeding--;
  if (model.effects.length === 0) return;
  const meleeOver = !foesBeside(state, model).some(isUndead);
  model.effects = model.effects
    .map(({ id, halves }) => ({ id, halves: halves === null ? null : halves - 1 }))
    .filter(({ id, halves }) => halves !== 0 && !(id === 'anointed' && meleeOver));
  if (!has(model, 'puppet')) release(model, play);
}

/** A puppet is let go once it is the last of its side. */
export function releaseLastPuppets(state: CavernState, play: CavernPlay): void {
  for (const model of state.models) {
    if (model.side !== model.home && !state.models.some(({ side, vit }) => side === model.home && vit > 0))
      release(model, play);
  }
}

function inContact(state: CavernState): boolean {
  const ground = groundFor(state);
  const heroes = state.models.filter(({ home, vit }) => home === PARTY && vit > 0).map(({ at }) => at);
  const monsters = state.models.filter(({ home }) => home !== PARTY).map(({ at }) => at);
  const walk = { limit: 20, blocked: (cell: number): boolean => isFallen(state, cell) };
  return (
    monsters.some((at) => heroes.some((hero) => clearLine(ground, at, hero))) ||
    monsters.some((at) => pathTo(ground, at, (cell) => heroes.includes(cell), walk))
  );
}

const LONGEST_LULL = 3;

/** Monsters that have lost the party go back to lurking, so that an encounter cannot hang. */
function loseTouch(state: CavernState, play: CavernPlay): void {
  state.lull = inContact(state) ? 0 : state.lull + 1;
  if (state.lull < LONGEST_LULL) return;
  const monsters = state.models.filter(({ home }) => home === GAMES_MASTER);
  const members = monsters.map(({ sheet, name, vit, at }) => ({ sheet, name, vit, at }));
  state.lurking = [...state.lurking, { members, stance: 'alert' }];
  for (const monster of monsters) leaveTable(state, monster);
  play.tell({ type: 'notice', text: 'The sounds of the enemy fade into the dark.' });
}

export function endHalf(state: CavernState, play: CavernPlay): void {
  endActivation(state, play);
  for (const model of state.models) {
    if (model.side === state.half && !model.done) hideAgain(state, model, true, play);
    model.done = false;
    countDown(state, model, play);
  }
  state.half = 1 - state.half;
  state.due = 'begin-half';
  if (state.half === state.first && !state.setFight) loseTouch(state, play);
}

/** The shaken spend their first action recovering, which costs nothing once the enemy is gone. */
export function endEncounter(state: CavernState, play: CavernPlay): void {
  Object.assign(state, { phase: 'exploration', half: PARTY, active: null, due: 'end-turn' });
  for (const model of state.models) {
    Object.assign(model, {
      shaken: null,
      effects: [],
      feeding: 0,
      aloft: false,
      done: false,
      casts: 0,
      side: model.home,
    });
    model.hidden = has(model, 'stealth') && model.vit > 0;
  }
  play.tell({ type: 'phase', phase: 'exploration' });
}
