/** The twelve traps of Table 2.5. Where the book gives no saving throw or damage, the one here is a ruling. */
import { must } from '../../../core/errors.ts';
import { type Cell, distance, roomAt } from '../../../dungeon/index.ts';
import { abilityOf, forcesDoorsOn, loyaltyAdjustment } from '../characters/abilities.ts';
import { armorClassOf, countOf, inUse } from '../characters/gear.ts';
import { harm, isImmune, slay } from '../combat/harm.ts';
import type { Element } from '../combat/hooks.ts';
import { savingThrow } from '../combat/saves.ts';
import { TRAPS } from '../data/traps.ts';
import { addMark, below, isMarked, levelHere } from '../dungeon/edit.ts';
import type { Trap, TrapKind } from '../dungeon/level.ts';
import { discharge, livingOf, secretDie } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { HOUR, TURN } from '../model/calendar.ts';
import { actorOf, type Creature, isAlive, type Save } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { afflict, CURSES, layCurse } from './afflictions.ts';
import { ableOf, findTrap } from './looking.ts';
import { DEEPEST, enterLevel, landing, leaveDungeon, moveTo } from './travel.ts';
import { halt, wanderIn } from './turns.ts';

const throwOf = ({ play }: Game, dice: number, why = 'for damage'): number => play.dice.roll(dice, 6, { why }).total;

function escapes(game: Game, victim: Creature, save: Save): boolean {
  const saved = savingThrow(game, victim, { save });
  if (saved) game.play.tell({ type: 'trap-escaped', who: actorOf(victim) });
  return saved;
}

export function hurt(game: Game, victim: Creature, dice: number, cause: string): void {
  harm(game, victim, throwOf(game, dice), { cause, dice });
}

const succumbs = (game: Game, victim: Creature): boolean =>
  isAlive(victim) && !isImmune(victim, 'poison') && !escapes(game, victim, 'poison');

export function poison(game: Game, victim: Creature): void {
  if (succumbs(game, victim)) slay(game, victim, { cause: 'poison', element: 'poison' });
}

function fall(game: Game, victim: Creature, tens: number): boolean {
  const airborne = ['flying', 'levitating', 'leaping'].some((flag) => has(victim, flag));
  if (airborne) game.play.tell({ type: 'trap-escaped', who: actorOf(victim) });
  else hurt(game, victim, tens, 'a fall');
  return !airborne;
}

/** As for swimmers at sea: leather counts one chance in six, mail four, and plate is certain. A rope saves on 3-6 first. */
function drown(game: Game, victim: Creature): void {
  const burden = { leather: 1, mail: 4, plate: 6 }[inUse(victim, 'armor')?.gear ?? ''] ?? 0;
  const hauledOut = countOf(livingOf(game.state), 'rope') > 0 && throwOf(game, 1, 'to throw a rope') >= 3;
  if (hauledOut || has(victim, 'breathes-water') || throwOf(game, 1, 'to swim') > 1 + burden)
    game.play.tell({ type: 'trap-escaped', who: actorOf(victim) });
  else slay(game, victim, { cause: 'drowning' });
}

function dropDown(game: Game): void {
  const { site, depth } = below(game.state);
  enterLevel(game, site, Math.min(DEEPEST, depth + 1), (level) => landing(game, level));
}

export function displace(game: Game): void {
  game.play.tell({ type: 'notice', what: 'displaced' });
  moveTo(game, landing(game, levelHere(game.state)));
}

/** The party has three tries at the bars, as at a stuck door, before the trap does its work. */
function breaksOut(game: Game, victim: Creature): boolean {
  const needed = Math.min(6, ...ableOf(game.state).map((member) => forcesDoorsOn(abilityOf(member, 'strength'))));
  const faces = [1, 2, 3].map(() => throwOf(game, 1, 'to lift the bars'));
  game.play.tell({ type: 'door-forced', who: actorOf(victim), faces, needed });
  return Math.max(...faces) >= needed;
}

const SPRINGS: Readonly<Record<TrapKind, (game: Game, victim: Creature, form: number) => void>> = {
  chute: dropDown,
  curse: (game, victim, form) => escapes(game, victim, 'spells') || layCurse(game, victim, must(CURSES[form])),
  deadfall: (game, victim, form) =>
    escapes(game, victim, 'wands') || (form === 0 ? hurt(game, victim, 6, 'a deadfall') : fall(game, victim, 2)),
  distortion(game, victim, form) {
    if (form === 0) passTime(game, throwOf(game, 2, 'for the hours lost') * HOUR);
    else if (form === 1) fall(game, victim, 2);
    else displace(game);
  },
  explosive(game, victim, form) {
    const element = must(TRAPS.explosive.forms[form]) as Element;
    const damage = throwOf(game, 3);
    const saved = savingThrow(game, victim, { save: 'breath', element });
    harm(game, victim, saved ? Math.floor(damage / 2) : damage, {
      cause: `a blast of ${element}`,
      element,
      magical: true,
      dice: 3,
    });
  },
  geas: (game, victim, form) => afflict(game, victim, { id: form === 0 ? 'geas-to-descend' : 'geas-to-tithe' }),
  mantrap(game, victim, form) {
    if (breaksOut(game, victim)) return;
    if (form === 0) drown(game, victim);
    else if (form === 1) hurt(game, victim, 3, 'closing walls');
    else wanderIn(game, undefined, { reaction: 'hostile', within: 20 });
  },
  pit(game, victim, form) {
    if (form === 5) return drown(game, victim);
    if (fall(game, victim, form === 4 ? 1 : form + 1) && form === 4)
      wanderIn(game, 'snakes-large', { ambushed: true, reaction: 'hostile', within: 10 });
  },
  poison(game, victim, form) {
    if (form === 2) return poison(game, victim);
    const minutes = throwOf(game, 1, 'for how long') * (form === 0 ? TURN : HOUR);
    for (const each of form === 0 ? [victim] : livingOf(game.state).slice(0, 3)) {
      if (succumbs(game, each)) afflict(game, each, { id: form === 0 ? 'trap-paralysis' : 'trap-sleep', minutes });
    }
  },
  'spiked-pit'(game, victim, form) {
    if (!fall(game, victim, form === 1 ? 2 : 1)) return;
    hurt(game, victim, 2, 'spikes');
    if (form === 2) poison(game, victim);
  },
  /** It strikes as a monster of 4 hit dice. */
  'spring-loaded'(game, victim, form) {
    for (const each of form === 1 ? livingOf(game.state).slice(0, 3) : [victim]) {
      if (game.play.dice.roll(1, 20, { why: 'for the trap to hit' }).total < 16 - armorClassOf(each)) {
        game.play.tell({ type: 'trap-escaped', who: actorOf(each) });
        continue;
      }
      hurt(game, each, 1, must(TRAPS['spring-loaded'].forms[form]));
      if (form === 2) poison(game, each);
    }
  },
  teleportation: (game, _, form) => must([displace, dropDown, leaveDungeon][form])(game),
};

/** A deadly trap calls for a morale check, and a follower who would flee or surrender goes home. */
function testNerves({ state, play }: Game): void {
  for (const follower of livingOf(state)) {
    const loyalty = follower.role === 'animal' ? undefined : follower.service?.loyalty;
    if (
      loyalty === undefined ||
      play.dice.roll(2, 6, { why: 'for morale', secret: true }).total + loyaltyAdjustment(loyalty) > 5
    )
      continue;
    play.tell({ type: 'left-party', who: actorOf(follower), why: 'deserted' });
    discharge(state, follower.id);
  }
}

/** A sprung trap resets, but the party now knows to step round it. */
export function springTrap(game: Game, trap: Trap, victim: Creature, marked = true): void {
  const { state, play } = game;
  const { name, forms } = TRAPS[trap.kind];
  halt(state);
  if (marked) addMark(state, { kind: 'trap', at: trap.at, label: name });
  play.tell({ type: 'trap-sprung', who: actorOf(victim), name, form: must(forms[trap.form]) });
  SPRINGS[trap.kind](game, victim, trap.form);
  if (!isAlive(victim) && !state.encounter) testNerves(game);
}

/** On first coming next to an unknown trap: a dwarf or a pole may find it, or else each of the front three may spring it. */
export function passTraps(game: Game, from: Cell, to: Cell): boolean {
  const { state } = game;
  const { traps, map } = levelHere(state);
  const beside = (trap: Trap, cell: Cell): boolean =>
    distance(trap.at, cell) <= 1 && roomAt(map, cell) === roomAt(map, trap.at);
  const trap = traps.find((each) => beside(each, to) && !beside(each, from) && !isMarked(state, 'trap', each.at));
  if (!trap) return false;
  const able = ableOf(state);
  const warnings = [able.some(({ kind }) => kind === 'dwarf'), countOf(able, 'pole') > 0];
  if (TRAPS[trap.kind].stonework && warnings.some((has) => has && secretDie(game, 'to notice a trap') >= 4))
    return findTrap(game, trap);
  const victim = able.slice(0, 3).find(() => secretDie(game, 'to spring a trap') >= 5);
  if (victim) springTrap(game, trap, victim);
  return victim !== undefined;
}
