/** A fight with scripted dice. Whatever a test does not mention is declined: nobody moves, reacts or strikes unasked. */
import { ScriptedDice } from '../../../src/core/dice/scripted.ts';
import { Match, startClock } from '../../../src/core/match.ts';
import { plainText } from '../../../src/core/story.ts';
import { attackOf, choicesOf, melee, previewAttack } from '../../../src/games/arena/index.ts';
import { coordinatesOf, directionTo, hexAt } from '../../../src/hex/index.ts';

export const [EAST, SOUTHWEST, WEST, NORTHEAST] = [0, 2, 3, 5];

/** Three dice that add up to a total. */
export function roll(total, count = 3) {
  return Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
}

export const MISS = roll(16);
/** A plain hit, whatever the DX. */
export const HIT = roll(5);

/** Hexes along the row r = 0. */
export const along = (...qs) => qs.map((q) => [q, 0]);

const span = Array.from({ length: 41 }, (_, index) => index - 20);
const FIELD = { hexes: span.flatMap((q) => span.slice(14, 27).map((r) => [q, r])) };
export const fieldWith = (changes) => ({ ...FIELD, ...changes });

/** Roll-offs go to the first entrant, unless the test scripts them too. */
class TableDice extends ScriptedDice {
  scriptsRollOffs = false;

  rollOff(entrants, why) {
    if (this.scriptsRollOffs) return super.rollOff(entrants, why);
    return { order: entrants.map((_, index) => index), throws: entrants.map(() => []) };
  }
}

export class Fight {
  dice = new TableDice();
  events = [];
  /** The same events with their audiences, and what each step waited for. */
  told = [];
  prompts = [];

  constructor(file, game = melee) {
    this.game = game;
    this.scenario = game.scenarioSchema.parse({ format: 1, game: game.id, ...file });
    const tell = (event, audience) => {
      this.events.push(event);
      this.told.push({ event, audience });
    };
    const play = { dice: this.dice, listening: true, tell };
    this.state = game.rules.start(this.scenario.setup, play);
    this.match = new Match(game.rules, this.state, startClock(100), play);
  }

  get view() {
    return this.game.rules.view(this.state, this.state.question?.side ?? 'public');
  }

  get log() {
    return this.events.flatMap((event) => this.game.narrate(event, this.scenario.sideNames) ?? []).map(plainText);
  }

  /** What lies on the ground, as "dagger 2,0". */
  get dropped() {
    return this.state.dropped.map(({ gear, hex }) => `${gear.id} ${coordinatesOf(hex)}`);
  }

  get attacks() {
    return this.events.filter(({ type }) => type === 'attack');
  }

  /** The figure itself, for a test to put in some condition. */
  piece(name) {
    const figure = this.state.figures.find(({ sheet }) => sheet.name === name);
    if (!figure) throw new Error(`Nobody is named ${name}.`);
    return figure;
  }

  figure(name) {
    const figure = this.piece(name);
    const ids = (gear) => gear.map(({ id }) => id);
    return { ...figure, at: coordinatesOf(figure.hex), ready: ids(figure.ready), slung: ids(figure.slung) };
  }

  set(name, changes) {
    Object.assign(this.piece(name), changes);
    return this;
  }

  kill(name) {
    return this.set(name, { status: 'dead', posture: 'prone', st: -1 });
  }

  /** Plays on until `isThere`, or throws when the turn ends first. */
  until(isThere, what = 'that') {
    while (!isThere(this.state.question)) {
      const next = this.match.next();
      this.prompts.push(next);
      if (next.kind === 'outcome' || next.endsTurn) throw new Error(`The turn ended before ${what}.`);
      if (next.kind === 'continue') this.match.proceed(next);
      else this.match.answer(this.view, this.declining());
    }
    return this;
  }

  declining() {
    const { type, figure } = this.state.question;
    if (type === 'initiative') return { type, moveFirst: true };
    return type === 'move' ? { type: 'end-movement' } : { type: 'pass', figure };
  }

  asked(type, name) {
    const { id, side } = this.piece(name);
    const isThere = (question) => question?.type === type && question.side === side && (question.figure ?? id) === id;
    return this.until(isThere, `${name} was asked to ${type}`);
  }

  /** Who is asked the next question of a type, if anyone is this turn. */
  nextAsked(type) {
    this.until((question) => question?.type === type || this.state.phase === 'closing');
    return this.state.figures.find(({ id }) => id === this.state.question?.figure)?.sheet.name;
  }

  endTurn() {
    this.until(() => this.state.phase === 'closing');
    this.match.proceed(this.match.next());
    return this;
  }

  /** An action with names for figures and [q, r] for hexes. */
  actionBy(name, type, { target, to, hex, path, ...rest } = {}) {
    return {
      type,
      figure: this.piece(name).id,
      ...(target && { target: this.piece(target).id }),
      ...(to && { to: hexAt(...to) }),
      ...(hex && { hex: hexAt(...hex) }),
      ...(path && { path: path.map((step) => hexAt(...step)) }),
      ...rest,
    };
  }

  /** Answers the question, and sees the action through. Every scripted die must be used. */
  answer(action, { dice = [], guard = false } = {}) {
    this.dice.add(...dice);
    this.match.answer(this.view, this.game.actionSchema.parse(action));
    const { question } = this.state;
    if (guard) this.match.answer(this.view, { type: question.guard, figure: question.figure });
    this.until((next) => next?.type !== 'react' && !this.state.followUp);
    if (this.dice.unused.length > 0) throw new Error(`The dice ${this.dice.unused} were never rolled.`);
    return this;
  }

  move(name, path, { dice, facing, ...rest } = {}) {
    this.asked('move', name);
    const { hex, facing: was } = this.piece(name);
    const [last, before = hex] = path.map((step) => hexAt(...step)).reverse();
    facing ??= last === undefined ? was : directionTo(before, last);
    return this.answer(this.actionBy(name, 'move', { path, facing, ...rest }), { dice });
  }

  act(name, type, { dice, guard, ...fields } = {}) {
    return this.asked('act', name).answer(this.actionBy(name, type, fields), { dice, guard });
  }

  attack(name, target, dice, more = {}) {
    return this.act(name, 'attack', { target, dice, ...more });
  }

  forceRetreat(name, target, to, follow = false) {
    return this.asked('retreat', name).answer(this.actionBy(name, 'force-retreat', { target, to, follow }));
  }

  /** The types of action that a figure could take as things stand. */
  choices(name) {
    return [...new Set(choicesOf(this.view, this.piece(name)).map(({ type }) => type))];
  }

  targets(name, type = 'attack') {
    const actions = choicesOf(this.view, this.piece(name)).filter((action) => action.type === type);
    return actions.map((action) => attackOf(this.view, action).target.sheet.name);
  }

  odds(name, target, type = 'attack') {
    return previewAttack(this.view, attackOf(this.view, this.actionBy(name, type, { target })));
  }
}

const PLAIN = { st: 12, dx: 12, ready: ['broadsword'] };

function figureFrom(defaults, given) {
  return { custom: true, ...(given.monster ? {} : PLAIN), ...defaults, ...given };
}

/** Two sides on an open field. The first faces east and the second west, unless they say otherwise. */
export function battle(first, second, file = {}) {
  const sides = [
    { name: 'Home', figures: first.map((figure) => figureFrom({ facing: EAST }, figure)) },
    { name: 'Away', figures: second.map((figure) => figureFrom({ facing: WEST }, figure)) },
  ];
  return new Fight({ map: FIELD, sides, ...file });
}

/** Ann at (0, 0) and, unless he is put elsewhere, Bob face to face with her. Both have ST 12, DX 12 and a broadsword. */
export function duel(ann = {}, bob = {}, file = {}) {
  return battle([{ name: 'Ann', at: [0, 0], ...ann }], [{ name: 'Bob', at: [1, 0], ...bob }], file);
}
