import { type Cell, groundOf, isFrontier } from '../../../../dungeon/index.ts';
import { marchers, marchRoute } from '../../../../games/cavern/exploration/march.ts';
import { knownRoomAt } from '../../../../games/cavern/exploration/searching.ts';
import type { CavernView } from '../../../../games/cavern/state.ts';
import { Button } from '../../../widgets/Button.tsx';
import { type Asking, PlanButton, type Posed } from './asking.tsx';
import { labelOf } from './labels.ts';
import type { Place, Players } from './places.ts';
import { firstAllowed, type Plan, planOf } from './plans.ts';

import { Menus, searchPlan } from './menus.tsx';

/** The nearest square from which something new could be seen, short of opening a door. */
function onward(view: CavernView): Plan | undefined {
  const ground = groundOf(view.map);
  const isShut = (cell: Cell): boolean =>
    view.map.doors.some(({ at, side, state }) => at === cell && !side && state !== 'open');
  const path = marchRoute(view, (cell) => isFrontier(ground, cell) && !isShut(cell));
  const to = path?.at(-1);
  return to === undefined || path?.some(isShut) ? undefined : planOf(view, { type: 'march', to });
}

export function explore(asking: Asking, players: Players, places: readonly Place[]): Posed {
  const { view, model } = players;
  const lead = planOf(view, { type: 'lead', figure: model.id });
  const nearest = places
    .filter(({ name }) => !/trap|Pit/.test(name))
    .flatMap((place) => {
      const plan = firstAllowed(place.plans());
      return plan && plan.action.type !== 'listen'
        ? [
            {
              plan,
              label: `${place.name}: ${labelOf(view, plan.action).toLowerCase()}`,
              far: plan.path.length - Number(typeof place.at === 'number') * 10,
            },
          ]
        : [];
    });
  const ahead = onward(view);
  const exit = view.findings.exit === null ? undefined : planOf(view, { type: 'march', to: view.findings.exit });
  const next = [
    ...nearest,
    ...(ahead ? [{ plan: ahead, label: 'Walk on', far: ahead.path.length }] : []),
    ...(exit ? [{ plan: exit, label: 'To the way out', far: Infinity }] : []),
  ]
    .filter(({ plan }) => !plan.refusal)
    .sort((a, b) => a.far - b.far)[0];
  const room = knownRoomAt(view, model.at);
  const searched = Number(view.findings.searched.includes(model.at));
  return {
    title: asking.singled ? `What does ${model.name} do?` : 'Where now?',
    detail: asking.singled
      ? `Pick a square to go alone, or a door or chest.`
      : `${room?.name ? `${room.name}. ` : ''}Pick a square, a door or a chest.`,
    plan: asking.singled ? undefined : next?.plan,
    answers: (
      <>
        <Menus asking={asking} model={model} plans={marchers(view)[0] === model ? [] : [lead]} />
        <PlanButton
          asking={asking}
          plan={searchPlan(players, 'search')}
          label={searched ? 'Search again' : 'Search'}
          hotkey="S"
        />
        {room && !room.looted && (
          <PlanButton asking={asking} plan={searchPlan(players, 'loot')} label="Treasure" hotkey="T" />
        )}
        {asking.singled ? (
          <Button primary hotkey="Enter" onPress={() => asking.select(undefined)}>
            Back to the party
          </Button>
        ) : (
          next && <PlanButton asking={asking} plan={next.plan} label={next.label} hotkey="Enter" />
        )}
      </>
    ),
  };
}
