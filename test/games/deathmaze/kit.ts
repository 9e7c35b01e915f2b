import { ScriptedDice } from '../../../src/core/dice/scripted.ts';
import { streamsFor } from '../../../src/core/dice/streams.ts';
import { Match, silentPlay, startClock } from '../../../src/core/match.ts';
import { deathmaze } from '../../../src/games/deathmaze/index.ts';

const { rules } = deathmaze;

export const hero = (name, more = {}) => ({ name, woundPoints: 7, weapons: ['sword', 'bow'], ...more });
export const archer = (name, more = {}) => hero(name, { weapons: ['bow', 'sword'], ...more });
export const heroes = (count, more = {}) => Array.from({ length: count }, (_, index) => hero(`H${index + 1}`, more));
export const monster = (kind, name, woundPoints = 6) => ({ monster: kind, name, woundPoints });
export const cronks = (count, woundPoints = 6) =>
  Array.from({ length: count }, (_, index) => monster('cronk', `C${index + 1}`, woundPoints));

export function documentOf(party, monsters, more = {}) {
  const sides = [
    { name: 'Party', figures: party },
    { name: 'Monsters', figures: monsters },
  ];
  return { format: 1, game: 'deathmaze', sides, ...more };
}

/** A game with scripted dice, in which figures go by their names. */
export class Table {
  readonly dice;
  readonly events = [];
  readonly match;

  constructor(party, monsters, more = {}, faces = []) {
    this.dice = new ScriptedDice(faces);
    const play = { ...silentPlay(streamsFor('')), dice: this.dice, tell: (event) => this.events.push(event) };
    const { setup } = deathmaze.scenarioSchema.parse(documentOf(party, monsters, more));
    this.match = new Match(rules, rules.start(setup, play), startClock(200), play);
  }

  get state() {
    return this.match.state;
  }

  figure(name) {
    return [...this.state.party, ...(this.state.fight?.monsters ?? [])].find(
      (one) => one.name === name || one.id === name,
    );
  }

  private resolved(action) {
    const ids = ['figure', 'target', 'monster', 'other'].filter((key) => action[key]);
    return { ...action, ...Object.fromEntries(ids.map((key) => [key, this.figure(action[key]).id])) };
  }

  refusal(action) {
    return rules.refusal(rules.view(this.state, 0), this.resolved(action));
  }

  /** Acts, and plays on to the next question. The dice must be just enough. */
  act(action, ...faces) {
    this.dice.add(...faces);
    this.match.answer(rules.view(this.state, 0), this.resolved(action));
    for (let next = this.match.next(); next.kind === 'continue'; next = this.match.next()) this.match.proceed(next);
    if (this.dice.unused.length > 0) throw new Error(`Unused dice: ${this.dice.unused}`);
    return this;
  }

  round(...faces) {
    return this.act({ type: 'fight' }, ...faces);
  }

  targetsOf(name) {
    const monsters = this.state.fight.monsters.map((one) => one.name);
    return monsters.filter((target) => !this.refusal({ type: 'aim', figure: name, target }));
  }

  /** The latest attack by each figure, as `{ attacker: target }`. */
  get attacks() {
    const made = this.events.filter(({ type }) => type === 'attacked');
    return Object.fromEntries(made.map(({ attacker, target }) => [attacker.name, target.name]));
  }

  rows(of = this.state) {
    return of.rows.map((row) => row.map((id) => (id ? this.figure(id).name : '-')).join(' '));
  }
}
