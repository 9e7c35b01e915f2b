import { type Cell, groundOf, isFrontier } from '../../../../dungeon/index.ts';
import { marchers, marchRoute } from '../../../../games/cavern/exploration/march.ts';
import { knownRoomAt } from '../../../../games/cavern/exploration/searching.ts';
import type { CavernView } from '../../../../games/cavern/state.ts';
import { readyToLeave, tend } from '../../../../games/cavern/tactics/exploring.ts';
import { Button } from '../../../widgets/Button.tsx';
import { type Asking, PlanButton, type Posed } from './asking.tsx';
import { labelOf, targetOf } from './labels.ts';
import { Menus, searchPlan } from './menus.tsx';
import type { Place, Players } from './places.ts';
import { type Plan, planOf } from './plans.ts';

/** The nearest square from which something new could be seen, short of opening a door. */
function onward(view: CavernView): Plan | undefined {
  const ground = groundOf(view.map);
  const isShut = (cell: Cell): boolean =>
    view.map.doors.some(({ at, side, state }) => at === cell && !side && state !== 'open');
  const path = marchRoute(view, (cell) => isFrontier(ground, cell) && !isShut(cell));
  const to = path?.at(-1);
  return to === undefined || path?.some(isShut) ? undefined : planOf(view, { type: 'march', to });
}

interface Suggestion {
  readonly plan: Plan;
  readonly label: string;
}

function errandLabel(view: CavernView, { action }: Plan, place: string): string {
  if (action.type === 'talk') return `Talk to ${place.replace(/^(An?|The) /, 'the ')}`;
  const verb = { open: 'Open', pick: 'Unlock', force: 'Force' }[action.type as string];
  return verb ? `${verb} the ${place.toLowerCase()}` : labelOf(view, action);
}

/** The nearest thing not yet seen or opened. A chest or a person is worth a few steps more than a door. */
function nextToSee({ view, seatRefusal }: Asking, places: readonly Place[]): Suggestion | undefined {
  const { exit } = view.findings;
  const ahead = onward(view);
  const choices = places
    .filter(({ name }) => !/trap|Pit/.test(name))
    .flatMap(({ name, at, plans }) => {
      const allowed = plans().filter(({ refusal }) => !refusal);
      const plan = allowed.find((each) => !seatRefusal(each)) ?? allowed[0];
      if (!plan || plan.action.type === 'listen') return [];
      return { plan, label: errandLabel(view, plan, name), far: plan.path.length - (typeof at === 'number' ? 10 : 0) };
    });
  if (ahead) choices.push({ plan: ahead, label: 'Walk on', far: ahead.path.length });
  if (exit !== null) {
    const plan = planOf(view, { type: 'march', to: exit });
    choices.push({ plan, label: 'To the way out', far: readyToLeave(view) ? 0 : Infinity });
  }
  const open = choices.filter(({ plan }) => !plan.refusal).sort((a, b) => a.far - b.far);
  return open.find(({ plan }) => !seatRefusal(plan)) ?? open[0];
}

/** A healing spell or potion, if someone needs it. */
function firstAid({ view, plays }: Asking): Suggestion | undefined {
  const action = tend(
    view,
    marchers(view).filter(({ id }) => plays(id)),
  );
  if (!action) return undefined;
  const plan = planOf(view, action);
  const patient = targetOf(view, action) ?? plan.walker;
  return { plan, label: action.type === 'move' ? 'Go to the fallen' : `Heal ${patient?.name}` };
}

export function explore(asking: Asking, players: Players, places: readonly Place[]): Posed {
  const { view, model } = players;
  const lead = planOf(view, { type: 'lead', figure: model.id });
  const [aid, ahead] = asking.singled ? [] : [firstAid(asking), nextToSee(asking, places)];
  const next = aid ?? ahead;
  const room = knownRoomAt(view, model.at);
  const held = next && asking.seatRefusal(next.plan);
  const searched = Number(view.findings.searched.includes(model.at));
  return {
    title: asking.singled ? `What does ${model.name} do?` : 'Where now?',
    detail: asking.singled
      ? `Pick a square to go alone, or a door or chest.`
      : `${room?.name ? `${room.name} · ` : ''}${next ? (held ?? 'Pick a square, a door or a chest.') : 'Every way in sight has been tried. Search for a secret door, or give up.'}`,
    plan: next?.plan,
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
        {aid && ahead && <PlanButton asking={asking} {...ahead} hotkey="W" />}
        {asking.singled ? (
          <Button primary hotkey="Enter" onPress={() => asking.select(undefined)}>
            Back to the party
          </Button>
        ) : (
          next && <PlanButton asking={asking} {...next} hotkey="Enter" />
        )}
      </>
    ),
  };
}
