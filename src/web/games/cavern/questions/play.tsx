/** The question on the map: what a model, or the exploring party, does next. */
import { type Cell, groundOf, isFrontier, neighbours, terrainAt } from '../../../../dungeon/index.ts';
import { destinations, stayFault } from '../../../../games/cavern/combat/routes.ts';
import { modelAt } from '../../../../games/cavern/models.ts';
import type { Model } from '../../../../games/cavern/state.ts';
import type { BoardSpot } from '../../../widgets/dungeon/index.ts';
import { type Aim, aimsOf, targetsOf } from './aims.ts';
import { type Asking, choiceButtons, type Posed } from './asking.tsx';
import { targetOf } from './labels.ts';
import { isSamePlace, placesFor, type Players, squareOf } from './places.ts';
import { firstAllowed, type Plan, planOf } from './plans.ts';
import { explore } from './explore.tsx';
import { fight, movementTints } from './fight.tsx';

/** What a click on a bare square does. A click just past the edge of the known means the square at that edge. */
function walkTo({ view, model, anyone }: Players, cell: Cell): Plan {
  if (view.phase === 'exploration' && anyone) {
    const ground = groundOf(view.map);
    const edge =
      terrainAt(view.map, cell) === 'unknown'
        ? neighbours(ground, cell).find((each) => isFrontier(ground, each))
        : undefined;
    return planOf(view, { type: 'march', to: edge ?? cell });
  }
  const path = destinations(view, model).get(cell)?.path;
  const plan = planOf(view, { type: 'move', figure: model.id, path: path ?? [] });
  return path ? plan : { ...plan, refusal: stayFault(view, model) ?? `${model.name} cannot get there in one move.` };
}

function poseAim(asking: Asking, aim: Aim): Posed {
  const { view, draft, pointed, revise, carryOut } = asking;
  const { plans } = targetsOf(view, aim);
  const planAt = (at: Asking['pointed']): Plan | undefined => (at === undefined ? undefined : plans.get(squareOf(at)));
  const picked = planAt(draft.at) ?? (plans.size === 1 ? [...plans.values()][0] : undefined);
  const pick = (at: Cell): void => {
    const plan = plans.get(at);
    if (plan && plan === picked) carryOut(plan);
    else revise({ aim: aim.name, at, note: planOf(view, aim.at(at)).refusal });
  };
  return {
    title: `${aim.name}.`,
    detail: picked ? targetOf(view, picked.action)?.name : 'Pick a marked square.',
    answers: choiceButtons(asking, picked ? [picked] : []),
    tints: [{ look: 'near', cells: [...plans.keys()], legend: 'within reach' }],
    spots: [...plans.keys()].flatMap((at) => {
      const target = modelAt(view, at);
      return target ? { at, label: target.name, choose: () => pick(at) } : [];
    }),
    plan: planAt(pointed) ?? picked,
    onSquare: pick,
  };
}

export function posePlay(asking: Asking, model: Model): Posed {
  const { view, draft, pointed, singled, revise, carryOut, select, showSheet } = asking;
  const aim = draft.aim === undefined ? undefined : aimsOf(view, model).find(({ name }) => name === draft.aim);
  if (aim) return poseAim(asking, aim);
  const players = { view, model, anyone: view.phase === 'exploration' && !singled };
  const places = placesFor(players);
  const picked = places.find(({ at }) => isSamePlace(at, draft.at));
  const plans = picked?.plans() ?? [];
  const sensible = firstAllowed(plans.filter((plan) => !asking.seatRefusal(plan))) ?? firstAllowed(plans);
  const friends = view.models.filter(({ side, at }) => side === model.side && !places.some((place) => place.at === at));
  const spots: BoardSpot[] = [
    ...places.map((place) => ({
      at: place.at,
      label: place.name,
      choose: () => (place === picked && sensible ? carryOut(sensible) : revise({ at: place.at })),
    })),
    ...friends.map((friend) => ({
      at: friend.at,
      label: friend.name,
      choose: () => (friend === model && !players.anyone ? showSheet(friend) : select(friend)),
    })),
  ];
  const pointedPlan = (): Plan | undefined => {
    const place = places.find(({ at }) => isSamePlace(at, pointed));
    if (place) return firstAllowed(place.plans());
    return typeof pointed === 'number' && !picked && !modelAt(view, pointed)
      ? firstAllowed([walkTo(players, pointed)])
      : undefined;
  };
  const general = (): Posed =>
    view.phase === 'exploration' ? explore(asking, players, places) : fight(asking, players);
  const posed: Posed = picked
    ? {
        title: `${picked.name}.`,
        detail: sensible ? undefined : plans[0]?.refusal,
        answers: choiceButtons(asking, plans),
        plan: sensible,
      }
    : general();
  return {
    ...posed,
    spots,
    tints: players.anyone ? [] : [...movementTints(view, model), { look: 'own', cells: [model.at] }],
    plan: pointedPlan() ?? posed.plan,
    onSquare(cell) {
      const plan = walkTo(players, cell);
      if (plan.refusal) revise({ note: plan.refusal });
      else carryOut(plan);
    },
  };
}
