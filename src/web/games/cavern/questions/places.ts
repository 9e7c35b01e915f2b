/** The things on the board that can be acted on, and what can be done with each. */
import { capitalized } from '../../../../core/words.ts';
import { type Cell, type Door, doorsteps, groundOf, neighbours } from '../../../../dungeon/index.ts';
import type { CavernAction, Lockable } from '../../../../games/cavern/actions.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { lockOn } from '../../../../games/cavern/exploration/locks.ts';
import { marchers } from '../../../../games/cavern/exploration/march.ts';
import { has } from '../../../../games/cavern/models.ts';
import { numbersOf } from '../../../../games/cavern/sheet.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';
import { assault, errand, type Plan, planOf } from './plans.ts';
import { chanceOfPlan } from './sums.ts';

export interface Place {
  readonly at: Cell | Door;
  readonly name: string;
  /** The likeliest wish first. */
  plans(): Plan[];
}

export interface Players {
  readonly view: CavernView;
  readonly model: Model;
  /** The player has not singled the model out, so a chore may go to a hero who is better at it. */
  readonly anyone: boolean;
}

export const isSamePlace = (a: Cell | Door | undefined, b: Cell | Door | undefined): boolean =>
  typeof a === 'object' && typeof b === 'object' ? a.id === b.id : a === b;

/** Gives a chore to whoever has the best chance. Only listening is not worth pushing to the front for. */
export function byTheBest({ view, model, anyone }: Players, plan: (hero: Model) => Plan): Plan {
  const merit = (each: Plan): number => (each.refusal ? -1 : (chanceOfPlan(view, each) ?? 0));
  const others = anyone
    ? marchers(view)
        .filter((hero) => hero !== model)
        .map(plan)
    : [];
  return others
    .filter(({ action, before }) => action.type !== 'listen' || before.every(({ type }) => type === 'move'))
    .reduce((best, each) => (merit(each) > merit(best) ? each : best), plan(model));
}

function chore(players: Players, action: (figure: string) => CavernAction, squares: readonly Cell[]): Plan {
  return byTheBest(players, (hero) => errand(players.view, hero, action(hero.id), squares));
}

function lockPlans(players: Players, what: Lockable, squares: readonly Cell[]): Plan[] {
  const plan = (type: 'open' | 'pick' | 'force'): Plan =>
    chore(players, (figure) => ({ type, figure, ...what }), squares);
  const open = plan('open');
  return lockOn(players.view, what) && open.refusal ? [plan('pick'), plan('force')] : [open];
}

const DOOR_NAMES: Partial<Record<Door['kind'], string>> = { door: 'Door', portcullis: 'Portcullis' };

function doorPlace(players: Players, door: Door): Place {
  const { view } = players;
  const squares = doorsteps(view.map, door);
  const listen = (): Plan => chore(players, (figure) => ({ type: 'listen', figure, door: door.id }), squares);
  return {
    at: door,
    name: DOOR_NAMES[door.kind] ?? `${capitalized(door.kind)} door`,
    plans: () => [
      ...lockPlans(players, { door: door.id }, squares),
      ...(view.phase === 'exploration' ? [listen()] : []),
    ],
  };
}

export function enemyPlans({ view, model }: Pick<Players, 'view' | 'model'>, target: Model): Plan[] {
  const figure = model.id;
  const spells = Object.keys(model.sheet.spells).filter((id) => SPELLS.get(id)?.aim === 'enemy');
  const actions: CavernAction[] = [
    ...numbersOf(model.sheet).ranged.map(
      ({ id }) => ({ type: 'shoot', figure, target: target.id, weapon: id }) as const,
    ),
    ...spells.map((spell) => ({ type: 'cast', figure, spell, target: target.id }) as const),
    ...(has(model, 'web') ? [{ type: 'web', figure, target: target.id } as const] : []),
  ];
  // A mage or an archer would rather not close to melee.
  const merit = (plan: Plan): number =>
    plan.refusal ? -1 : (chanceOfPlan(view, plan) ?? 0) - (plan.path.length > 0 ? 0.2 : 0);
  return [assault(view, model, target), ...actions.map((action) => planOf(view, action))].sort(
    (a, b) => merit(b) - merit(a),
  );
}

function jumpsOver({ view, model }: Players, pit: Cell): Plan[] {
  const to = 2 * pit - model.at;
  return [planOf(view, { type: 'jump', figure: model.id, to })];
}

const TRAP_NAMES = { pit: 'Pit', dart: 'Dart trap', block: 'Falling block trap' };

export function placesFor(players: Players): Place[] {
  const { view, model } = players;
  const { chests, traps, people } = view.findings;
  const around = (at: Cell): Cell[] => neighbours(groundOf(view.map), at, () => true);
  const enemies = view.models
    .filter(({ side }) => side !== model.side)
    .map((target): Place => ({ at: target.at, name: target.name, plans: () => enemyPlans(players, target) }));
  if (!model.sheet.hero) return enemies;
  const things: Place[] = [
    ...view.map.doors.filter(({ state }) => state !== 'open').map((door) => doorPlace(players, door)),
    ...chests
      .filter(({ open, left }) => !open || left.length > 0)
      .map(({ at }) => ({
        at,
        name: lockOn(view, { chest: at }) ? 'Locked chest' : 'Chest',
        plans: () => lockPlans(players, { chest: at }, [at, ...around(at)]),
      })),
    ...people
      .filter(({ talked }) => !talked)
      .map(({ at, name }) => ({
        at,
        name,
        plans: () => [chore(players, (figure) => ({ type: 'talk', figure, at }), around(at))],
      })),
    ...traps
      .filter(({ state }) => state === 'armed')
      .map(({ at, kind }) => ({
        at,
        name: TRAP_NAMES[kind],
        plans: () =>
          kind === 'pit'
            ? jumpsOver(players, at)
            : [chore(players, (figure) => ({ type: 'disarm', figure, at }), around(at))],
      })),
  ];
  // Things that share a square, such as a chest and its trap, are one place.
  const places = new Map<Cell | string, Place>();
  for (const place of [...enemies, ...things]) {
    const key = typeof place.at !== 'number' && place.at.side ? `door ${place.at.id}` : squareOf(place.at);
    const first = places.get(key);
    places.set(
      key,
      first
        ? {
            at: first.at,
            name: `${first.name}, ${place.name.toLowerCase()}`,
            plans: () => [...place.plans(), ...first.plans()],
          }
        : place,
    );
  }
  return [...places.values()];
}

export const squareOf = (at: Cell | Door): Cell => (typeof at === 'number' ? at : at.at);
