/** Scripted rounds. The home side always has the initiative and moves first, so the away side announces first. */
import { underearth } from '../../../../src/games/arena/index.ts';
import { hexAt } from '../../../../src/hex/index.ts';
import { EAST, fieldWith, Fight, roll, WEST } from '../kit.ts';

export { along, EAST, fieldWith, roll, WEST } from '../kit.ts';
export const [HIT, MISS] = [roll(3), roll(18)];

class Battle extends Fight {
  declining() {
    return this.state.question.type === 'renew' ? { type: 'renew', end: [] } : super.declining();
  }

  /** Plays out the round, with any dice that its effects need. */
  endRound(dice = []) {
    this.dice.add(...dice);
    this.until(() => this.state.phase === 'closing' || this.state.outcome !== null);
    if (!this.state.outcome) this.endTurn();
    if (this.dice.unused.length > 0) throw new Error(`The dice ${this.dice.unused} were never rolled.`);
    return this;
  }

  cast(name, spell, { dice = HIT, hexes, ...rest } = {}) {
    return this.act(name, 'cast', { spell, dice, ...rest, ...(hexes && { hexes: hexes.map((at) => hexAt(...at)) }) });
  }

  spellsOn(name) {
    return this.piece(name).effects.map(({ spell }) => spell);
  }
}

const PLAIN = { st: 12, dx: 12, ready: ['broadsword'] };

export function battle(home, away, file = {}) {
  const sideOf = (name, facing, figures) => ({
    name,
    figures: figures.map((given) => ({ custom: true, facing, ...(given.monster ? {} : PLAIN), ...given })),
  });
  const sides = [sideOf('Home', EAST, home), sideOf('Away', WEST, away)];
  return new Battle({ map: fieldWith({}), sides, ...file }, underearth);
}

/** Ann at (0, 0) and, unless he is put elsewhere, Bob face to face with her. Both have ST 12, DX 12 and a broadsword. */
export function duel(ann = {}, bob = {}, file = {}) {
  return battle([{ name: 'Ann', at: [0, 0], ...ann }], [{ name: 'Bob', at: [1, 0], ...bob }], file);
}

export function wizard(spells, more = {}) {
  return { st: 25, dx: 14, iq: 20, ready: ['staff'], spells, ...more };
}

export function played(document) {
  return new Battle(document, underearth);
}

export function faultsOf(figure) {
  return underearth.figureSchema.safeParse(figure).error?.issues.map(({ message }) => message) ?? [];
}
