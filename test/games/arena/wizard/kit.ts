/** Wizards on an open field, with scripted dice. Spells are renewed unless a test says otherwise. */
import { witnessed } from '../../../../src/core/record/witness.ts';
import { adjDx, movementAllowance, previewAction, wizard } from '../../../../src/games/arena/index.ts';
import { renewalKeeping, sustainedBy } from '../../../../src/games/arena/magic/renewing.ts';
import { SPELLS } from '../../../../src/games/arena/spells/index.ts';
import { coordinatesOf, hexAt } from '../../../../src/hex/index.ts';
import { EAST, fieldWith, Fight, HIT, WEST } from '../kit.ts';

export * from '../kit.ts';

export class Duel extends Fight {
  constructor(file) {
    super(file, wizard);
  }

  declining() {
    const { type, side } = this.state.question;
    return type === 'renew' ? renewalKeeping(this.view, side, 1) : super.declining();
  }

  actionBy(name, type, { hexes, claw, ...rest } = {}) {
    const more = {
      ...(hexes && { hexes: hexes.map((hex) => hexAt(...hex)) }),
      ...(claw && { claw: this.piece(claw).id }),
    };
    return { ...super.actionBy(name, type, rest), ...more };
  }

  /** Ann casts, and succeeds unless the dice say otherwise. `then` are the dice that follow the roll to cast. */
  cast(spell, { by = 'Ann', dice = HIT, then = [], ...fields } = {}) {
    return this.act(by, 'cast', { spell, dice: [...dice, ...then], ...fields });
  }

  conjure(spell, hex, more = {}) {
    return this.cast(spell, { hex, facing: EAST, ...more });
  }

  /** Lets all of a wizard's spells end. */
  lapse(name) {
    this.asked('renew', name);
    return this.answer({ type: 'renew', end: sustainedBy(this.view, this.piece(name).side).map(({ key }) => key) });
  }

  /** Plays on to the end of the turn, with these dice for whatever is rolled on the way. */
  endTurn(dice = []) {
    this.dice.add(...dice);
    super.endTurn();
    if (this.dice.unused.length > 0) throw new Error(`The dice ${this.dice.unused} were never rolled.`);
    return this;
  }

  turns(count) {
    for (let turn = 0; turn < count; turn++) this.endTurn();
    return this;
  }

  st = (name) => this.piece(name).st;
  dx = (name) => adjDx(this.state, this.piece(name));
  ma = (name) => movementAllowance(this.state, this.piece(name), false);
  spellsOn = (name) => this.piece(name).effects.map(({ spell }) => spell);
  needed = (name, type, fields) => previewAction(this.state, this.actionBy(name, type, fields)).needed;

  get terrain() {
    return this.state.terrain.map(({ kind, hex }) => `${kind} ${coordinatesOf(hex)}`);
  }

  seenBy(side, name) {
    return wizard.rules.view(this.state, side).figures.find(({ sheet }) => sheet.name === name);
  }

  /** All that a side has been sent so far: its view, the story, and who has been asked what. */
  bytesFor(side) {
    return JSON.stringify([wizard.rules.view(this.state, side), witnessed(this.told, side), this.prompts]);
  }
}

export const MAGE = { st: 30, dx: 14, iq: 16, spells: [...SPELLS.keys()] };
export const FIGHTER = { st: 12, dx: 12, ready: ['broadsword'] };

export function sides(first, second, file = {}) {
  const side = (name, facing, figures) => ({
    name,
    figures: figures.map((figure) => ({ custom: true, facing, ...figure })),
  });
  return new Duel({ map: fieldWith({}), sides: [side('Home', EAST, first), side('Away', WEST, second)], ...file });
}

/** Ann, who knows every spell, at (0, 0). Bob is a swordsman two hexes off, unless he is described. */
export function annAnd(bob = FIGHTER, ann = {}, file = {}) {
  return sides([{ name: 'Ann', at: [0, 0], ...MAGE, ...ann }], [{ name: 'Bob', at: [2, 0], ...bob }], file);
}

export const NEXT_TO_HER = { ...FIGHTER, at: [1, 0] };
export const RIVAL = { ...MAGE, dx: 13 };
