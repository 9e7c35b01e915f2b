/** What may be attempted, and the sums to show before it is. All of this reads a view. */
import { must } from '../../core/errors.ts';
import { distance, doorsBeside, floorCells, isFrontier, STRIDE } from '../../dungeon/index.ts';
import type { ActionOf, CavernAction, ModelAction } from './actions.ts';
import { idleReason, refusal } from './answers.ts';
import { braveryTest, castingTest, chanceOf, observationTest, spotTest, type Test } from './checks.ts';
import { rangedWeapon } from './combat/attacks.ts';
import { teleportSquares } from './combat/magic.ts';
import { destinations, gapTo, jumpTest } from './combat/routes.ts';
import { blastStrike, meleeStrike, type Odds, oddsOf, shotStrike, type Strike } from './combat/strikes.ts';
import { DIFFICULTIES } from './crawls/crawl.ts';
import { EQUIPMENT } from './data/items.ts';
import { SPELLS } from './data/spells.ts';
import { forceTest, lockOn } from './exploration/locks.ts';
import { attunements } from './heroes/inventory.ts';
import { replacementFor } from './heroes/recruits.ts';
import { activationOf, foesBeside, frightens, groundFor, has, isLurking, modelWithId, touches } from './models.ts';
import { numbersOf } from './sheet.ts';
import type { CavernView, Model, Pending } from './state.ts';

const JUMPS = [2, 3, 4].flatMap((length) => [length, -length, length * STRIDE, -length * STRIDE]);

function gearAttempts(view: CavernView, model: Model): ModelAction[] {
  const figure = model.id;
  const friends = view.models.filter(({ id, home }) => id !== figure && home === model.home);
  return [...new Set(model.sheet.gear)].flatMap((item): ModelAction[] => [
    ...(['use', 'wield', 'drop', 'sell'] as const).map((type) => ({ type, figure, item })),
    ...friends.map(({ id }) => ({ type: 'give' as const, figure, item, target: id })),
    ...attunements(model, item).map((choice) => ({ type: 'attune' as const, figure, item, choice })),
  ]);
}

function choreAttempts(view: CavernView, { id: figure, at: here }: Model): ModelAction[] {
  const { chests, traps, people } = view.findings;
  const near = ({ at }: { at: number }): boolean => distance(at, here) <= 1;
  const doors = doorsBeside(view.map, here).filter(({ state }) => state !== 'open');
  const locks = [...doors.map(({ id }) => ({ door: id })), ...chests.filter(near).map(({ at }) => ({ chest: at }))];
  return [
    { type: 'search', figure },
    { type: 'loot', figure },
    ...doors.map(({ id }) => ({ type: 'listen' as const, figure, door: id })),
    ...locks.flatMap((what) => (['open', 'pick', 'force'] as const).map((type) => ({ type, figure, ...what }))),
    ...traps.filter(near).map(({ at }) => ({ type: 'disarm' as const, figure, at })),
    ...people.filter(near).map(({ at }) => ({ type: 'talk' as const, figure, at })),
  ];
}

function combatAttempts(view: CavernView, model: Model): ModelAction[] {
  const figure = model.id;
  return view.models.flatMap(({ id: target, side, at }): ModelAction[] => {
    const spells = Object.keys(model.sheet.spells).flatMap((spell): ModelAction[] => {
      const { aim } = must(SPELLS.get(spell));
      if ((aim === 'friend') !== (side === model.side)) return [];
      return [{ type: 'cast', figure, spell, ...(aim === 'area' ? { at } : { target }) }];
    });
    if (side === model.side) return spells;
    return [
      ...spells,
      { type: 'attack', figure, target },
      ...numbersOf(model.sheet).ranged.map(({ id }) => ({ type: 'shoot' as const, figure, target, weapon: id })),
      ...(has(model, 'web') ? [{ type: 'web' as const, figure, target }] : []),
      ...(has(model, 'fire-breath') ? [{ type: 'breathe' as const, figure, at }] : []),
    ];
  });
}

/** What a model might try from where it stands, allowed or not: `refusal` says why one is barred. */
export function attempts(view: CavernView, model: Model): ModelAction[] {
  const figure = model.id;
  const common: ModelAction[] = [...gearAttempts(view, model), { type: 'lead', figure }];
  if (view.phase === 'town') {
    const wares = EQUIPMENT.map(({ id }) => ({ type: 'buy' as const, figure, item: id }));
    return [...common, ...wares, { type: 'advance', figure }, { type: 'train', figure, points: 1 }];
  }
  const jumps = JUMPS.map((offset) => ({ type: 'jump' as const, figure, to: model.at + offset }));
  const chores = view.setFight
    ? []
    : [...choreAttempts(view, model), ...jumps.filter(({ to }) => to >= 0 && gapTo(view, model.at, to))];
  return [...combatAttempts(view, model), ...chores, ...common, { type: 'done', figure }];
}

/** Its legal charges: one for each enemy from each square beside it, shortest first. */
export function charges(view: CavernView, model: Model, routes = destinations(view, model)): ActionOf<'attack'>[] {
  const foes = view.models.filter(({ side }) => side !== model.side);
  return [...routes]
    .flatMap(([cell, { path }]) =>
      foes
        .filter(({ at }) => touches(view, cell, at))
        .map(({ id }) => ({ type: 'attack' as const, figure: model.id, target: id, path })),
    )
    .filter((action) => !refusal(view, action));
}

function answers(view: CavernView, pending: Pending): CavernAction[] {
  if (pending.kind === 'recruit')
    return [
      { type: 'recruit', hero: replacementFor(view) },
      ...(view.models.length > 0 ? [{ type: 'recruit' as const }] : []),
    ];
  const { figure } = pending;
  if (pending.kind === 'repulse') return [true, false].map((push) => ({ type: 'repulse', figure, push }));
  if (pending.kind === 'advance') return pending.choices.map((choice) => ({ type: 'choose', figure, choice }));
  return teleportSquares(view).map((to) => ({ type: 'teleport', figure, to }));
}

/** A march may go to any known square; those offered are the edges of the known map. */
export function offers(view: CavernView): CavernAction[] {
  if (view.asked === null) return [];
  if (view.pending) return answers(view, view.pending);
  const ground = groundFor(view);
  const deeds = view.models
    .filter((model) => !idleReason(view, model))
    .flatMap((model): CavernAction[] => {
      const allowed = attempts(view, model).filter((action) => !refusal(view, action));
      if (view.phase === 'town') return allowed;
      const routes = destinations(view, model);
      const moves = [...routes.values()].map(({ path }) => ({ type: 'move' as const, figure: model.id, path }));
      return [...allowed, ...moves, ...charges(view, model, routes)];
    });
  if (view.phase === 'encounter') return [...deeds, { type: 'end-half' }];
  if (view.phase === 'town')
    return [...deeds, ...DIFFICULTIES.map((difficulty) => ({ type: 'set-out' as const, difficulty }))];
  const marches = floorCells(ground)
    .filter((cell) => isFrontier(ground, cell))
    .map((to) => ({ type: 'march' as const, to }));
  return [...deeds, ...marches.filter((action) => !refusal(view, action)), { type: 'withdraw' }];
}

export interface Preview {
  /** The rolls to pass, in order: to spot, to dare, to cast, to pick… */
  readonly tests: readonly (Test & { readonly label: string; readonly chance: number })[];
  /** The attack that follows, if any. */
  readonly strike?: Strike & Odds;
  /** Of passing every test, and then of the strike hitting. */
  readonly chance: number;
}

/** An action's sums, from the functions that its rolls use. An action with no roll has no tests and a chance of 1. */
export function preview(view: CavernView, action: CavernAction): Preview {
  const model = modelWithId(view, action.figure);
  if (!model) return { tests: [], chance: 1 };
  const tests: [string, Test][] = [];
  const target = 'target' in action ? modelWithId(view, action.target) : undefined;
  const end = 'path' in action ? action.path?.at(-1) : undefined;
  const foes = end === undefined ? [] : foesBeside(view, model, end);
  for (const foe of end === undefined && target ? [target] : foes) {
    if (foe.side !== model.side && isLurking(view, foe)) tests.push([`Spot ${foe.name}`, spotTest(view, model, foe)]);
  }
  if (foes.some((foe) => frightens(foe, model))) tests.push(['Dare the charge', braveryTest(view, model)]);
  const { type } = action;
  if (type === 'search' || type === 'listen' || type === 'pick' || type === 'disarm')
    tests.push(['Observation', observationTest(view, model, type)]);
  const lock = type === 'force' && lockOn(view, action);
  if (lock) tests.push(['Break the lock', forceTest(model, lock)]);
  if (type === 'jump') tests.push(['Jump', jumpTest(model, action.to)]);
  const spell = type === 'cast' ? SPELLS.get(action.spell) : undefined;
  if (spell) tests.push([spell.name, castingTest(model, spell.id)]);
  const weapon = type === 'shoot' ? rangedWeapon(model, action.weapon) : undefined;
  let strike: Strike | undefined;
  if (target && weapon) strike = shotStrike(view, model, target, weapon);
  else if (target && spell?.blast) strike = blastStrike(spell.name, spell.blast[0], target);
  else if (target && type === 'attack') {
    strike = meleeStrike(
      view,
      { ...model, at: end ?? model.at },
      target,
      end !== undefined || activationOf(view, model).charged.includes(target.id),
    );
  }
  const odds = strike && { ...strike, ...oddsOf(strike) };
  const rolls = tests.map(([label, test]) => ({ ...test, label, chance: chanceOf(test) }));
  return {
    tests: rolls,
    ...(odds && { strike: odds }),
    chance: rolls.reduce((all, { chance }) => all * chance, odds?.hit ?? 1),
  };
}
