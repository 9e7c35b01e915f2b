/** Questions about the models on the table. They read the state or a view alike. */
import { must } from '../../core/errors.ts';
import type { Actor } from '../../core/story.ts';
import { canStep, type Cell, distance, type Ground, groundOf } from '../../dungeon/index.ts';
import { EFFECTS } from './data/effects.ts';
import { FISTS, type Item } from './data/items.ts';
import type { Trait } from './data/traits.ts';
import { numbersOf } from './sheet.ts';
import type { Activation, CavernState, CavernView, Model, Table, Tally } from './state.ts';

export type Board = CavernState | CavernView;

export function groundFor(board: Board): Ground {
  return 'exploration' in board ? groundOf(board.crawl.map, board.exploration) : groundOf(board.map);
}

export const modelWithId = (table: Table, id: string | undefined): Model | undefined =>
  table.models.find((model) => model.id === id);
export const modelAt = (table: Table, cell: Cell): Model | undefined => table.models.find((model) => model.at === cell);
export const actorOf = ({ name, side, id }: Model): Actor => ({ name, side, id });
export const mostVit = (model: Model): number => numbersOf(model.sheet).stats.vit;
export const tallyOf = (table: Table, model: Model): Tally => must(table.record.tallies[model.id]);

export function traitsOf(model: Model): readonly Trait[] {
  const { traits } = numbersOf(model.sheet);
  return model.effects.length === 0 ? traits : [...traits, ...model.effects.map(({ id }) => must(EFFECTS.get(id)))];
}

/** Whether an attribute, a tool or an effect is at work for it. */
export function has(model: Model, id: string): boolean {
  return (
    numbersOf(model.sheet).ids.has(id) ||
    model.effects.some((effect) => effect.id === id || EFFECTS.get(effect.id)?.grants === id)
  );
}

export function isProof(model: Model, against: NonNullable<Trait['proofAgainst']>[number]): boolean {
  return traitsOf(model).some(({ proofAgainst }) => proofAgainst?.includes(against));
}

/** Against a missile that is not magical. A web and a drake's breath count as such. */
export const turnsMissiles = (model: Model): boolean => isProof(model, 'weapons') || isProof(model, 'missiles');

export function weaponOf(model: Model): Item {
  return numbersOf(model.sheet).melee.find(({ id }) => id === model.weapon) ?? FISTS;
}

/** What armour and shield add to its FOR. */
export function armourOf(model: Model): number {
  const { armour, shield } = numbersOf(model.sheet);
  return armour + (shield > 0 && weaponOf(model).special?.includes('two-handed') ? 0 : shield);
}

/** Neither unconscious, shaken nor feeding. */
export const isAble = (model: Model): boolean => model.vit > 0 && !model.shaken && model.feeding === 0;

/** In adjoining squares, and not around a corner. */
export function touches(board: Board, a: Cell, b: Cell): boolean {
  return distance(a, b) === 1 && canStep(groundFor(board), a, b);
}

/** The conscious enemies that it would be in melee with on this square. */
export function foesBeside(board: Board, model: Model, at: Cell = model.at): Model[] {
  return board.models.filter(
    (other) => other.side !== model.side && other.vit > 0 && !other.aloft && touches(board, at, other.at),
  );
}

export function inMelee(board: Board, model: Model): boolean {
  if (model.aloft || model.vit === 0) return false;
  return board.models.some(
    (other) => other.side !== model.side && other.vit > 0 && !other.aloft && touches(board, model.at, other.at),
  );
}

export const isOutnumbered = (board: Board, model: Model, by: Model): boolean =>
  foesBeside(board, model).length > Math.max(1, foesBeside(board, by).length);

/** The enemy that keeps it from leaving its melee or changing weapons (p. 9). */
export function pinnedBy(board: Board, model: Model): Model | undefined {
  if (model.aloft) return undefined;
  return foesBeside(board, model).find((foe) => isAble(foe) && !isOutnumbered(board, foe, model));
}

/** Whether an enemy must spot it before charging or targeting it. */
export const isLurking = (board: Board, model: Model): boolean =>
  model.hidden && isAble(model) && !inMelee(board, model);

export function frightens(model: Model, foe: Model): boolean {
  return !model.shaken && traitsOf(model).some((trait) => trait.frightens?.(foe)) && !fearsNothing(foe, model);
}

/** The undead ignore ordinary terrors, but a Holy Aura is made for them. */
function fearsNothing(foe: Model, of: Model): boolean {
  const aura = has(of, 'holy-aura') && has(foe, 'undead');
  return traitsOf(foe).some(({ id, proofAgainst }) => proofAgainst?.includes('fear') && !(aura && id === 'undead'));
}

/** What it has done so far in this half. While exploring, every action starts afresh. */
export function activationOf(table: Table, { id }: Model): Activation {
  if (table.phase === 'encounter' && table.active?.id === id) return table.active;
  return { id, spent: 0, halted: false, deeds: [], allowance: null, charged: [], left: [] };
}
