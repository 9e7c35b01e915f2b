/** An action together with the walking that it takes, so that one click can say "go and open that door". */
import { type Cell, distance } from '../../../../dungeon/index.ts';
import type { CavernAction } from '../../../../games/cavern/actions.ts';
import { destinations } from '../../../../games/cavern/combat/routes.ts';
import { marchers, marchRoute } from '../../../../games/cavern/exploration/march.ts';
import { modelWithId } from '../../../../games/cavern/models.ts';
import { rules } from '../../../../games/cavern/rules.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';

export interface Plan {
  readonly action: CavernAction;
  /** What must be done first. */
  readonly before: readonly CavernAction[];
  /** Who walks, and the squares from where it stands. */
  readonly walker?: Model;
  readonly path: readonly Cell[];
  readonly refusal?: string;
}

export const refusalOf = (view: CavernView, action: CavernAction): string | undefined => rules.refusal(view, action);

export const firstAllowed = (plans: readonly Plan[]): Plan | undefined => plans.find(({ refusal }) => !refusal);

export function planOf(view: CavernView, action: CavernAction): Plan {
  const refusal = refusalOf(view, action);
  if (action.type === 'march') {
    return { action, before: [], walker: marchers(view)[0], path: marchRoute(view, action.to) ?? [], refusal };
  }
  const path = 'path' in action ? (action.path ?? []) : [];
  return { action, before: [], walker: modelWithId(view, action.figure), path, refusal };
}

function standingAt(view: CavernView, model: Model, at: Cell): CavernView {
  return { ...view, models: view.models.map((each) => (each === model ? { ...model, at } : each)) };
}

/** Brings a model to the nearest of these squares, by itself if that is one move and otherwise at the party's head. */
export function errand(view: CavernView, model: Model, action: CavernAction, squares: readonly Cell[]): Plan {
  const direct = planOf(view, action);
  if (!direct.refusal || squares.includes(model.at)) return direct;
  const from = (path: readonly Cell[], before: readonly CavernAction[]): Plan => ({
    action,
    before,
    walker: model,
    path,
    refusal:
      before.map((step) => refusalOf(view, step)).find(Boolean) ??
      refusalOf(standingAt(view, model, path.at(-1) ?? model.at), action),
  });
  const leads = marchers(view)[0] === model;
  const route = [...destinations(view, model)].find(([cell]) => squares.includes(cell))?.[1];
  if (route && !(leads && view.phase === 'exploration'))
    return from(route.path, [{ type: 'move', figure: model.id, path: route.path }]);
  if (view.phase !== 'exploration') return direct;
  const path = marchRoute({ ...view, models: [model, ...view.models.filter((each) => each !== model)] }, (cell) =>
    squares.includes(cell),
  );
  const to = path?.at(-1);
  if (!path || to === undefined) return direct;
  return from(path, [...(leads ? [] : [{ type: 'lead', figure: model.id } as const]), { type: 'march', to }]);
}

/** Strikes if it can, and otherwise charges by the shortest way that keeps off known traps. */
export function assault(view: CavernView, model: Model, target: Model): Plan {
  const action = { type: 'attack', figure: model.id, target: target.id } as const;
  const strike = planOf(view, action);
  if (!strike.refusal) return strike;
  const isTrapped = (cell: Cell): number =>
    Number(view.findings.traps.some(({ at, state }) => at === cell && state === 'armed'));
  const charges = [...destinations(view, model)]
    .filter(([cell]) => distance(cell, target.at) === 1)
    .sort(([a, one], [b, other]) => isTrapped(a) - isTrapped(b) || one.cost - other.cost)
    .map(([, { path }]) => planOf(view, { ...action, path }));
  return charges.find(({ refusal }) => !refusal) ?? strike;
}
