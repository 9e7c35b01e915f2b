import { counted } from '../../../../core/words.ts';
import type { Cell } from '../../../../dungeon/index.ts';
import { shootingMove } from '../../../../games/cavern/combat/attacks.ts';
import { destinations, movementLeft } from '../../../../games/cavern/combat/routes.ts';
import { actionFault } from '../../../../games/cavern/deeds.ts';
import { activationOf, foesBeside, modelWithId } from '../../../../games/cavern/models.ts';
import { numbersOf } from '../../../../games/cavern/sheet.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';
import { nextFor } from '../../../../games/cavern/tactics/fighting.ts';
import { Button } from '../../../widgets/Button.tsx';
import type { Tint } from '../../../widgets/dungeon/index.ts';
import { canPlay } from '../in-hand.ts';
import { type Asking, EndButton, PlanButton, type Posed } from './asking.tsx';
import { labelOf, targetOf } from './labels.ts';
import { Menus, searchPlan } from './menus.tsx';
import { enemyPlans, type Players } from './places.ts';
import { firstAllowed, type Plan, planOf } from './plans.ts';

/** The words for the tactician's choice, which is the answer on Enter. */
function adviceLabel(view: CavernView, { action }: Plan, acted: boolean): string {
  const target = targetOf(view, action);
  if (action.type === 'move') return acted ? 'Back off' : 'Close in';
  if (action.type === 'shoot') return `Shoot ${target?.name}`;
  return action.type === 'cast' && target ? `${labelOf(view, action)} on ${target.name}` : labelOf(view, action);
}

function detailOf({ view, model }: Players, acted: boolean): string {
  const left = destinations(view, model).size > 0 ? movementLeft(view, model) : 0;
  const inReach = view.models.some((foe) => foe.side !== model.side && firstAllowed(enemyPlans({ view, model }, foe)));
  if (left === 0) return inReach ? 'Pick an enemy.' : 'No enemy is in reach.';
  const moving = `Move up to ${counted(left, 'square')}`;
  if (inReach) return `${moving}, or pick an enemy.`;
  return acted ? `${moving}.` : `No enemy is in reach. ${moving}.`;
}

export function fight(asking: Asking, players: Players): Posed {
  const { view, model } = players;
  const figure = model.id;
  const acted = actionFault(view, model, 'melee') !== undefined;
  const advised = nextFor(view, model);
  const advice = advised && planOf(view, advised);
  const last = !view.models.some(
    (other) => other !== model && asking.plays(other.id) && canPlay(view, other) && nextFor(view, other),
  );
  const active = modelWithId(view, view.active?.id);
  const passedOver =
    active !== model &&
    active &&
    asking.plays(active.id) &&
    canPlay(view, active) &&
    destinations(view, active).size > 0 &&
    active;
  const potions = [...new Set(model.sheet.gear)]
    .map((item) => planOf(view, { type: 'use', figure, item }))
    .filter(({ refusal }) => !refusal);
  const chores = model.sheet.hero && !view.setFight ? [searchPlan(players, 'search'), searchPlan(players, 'loot')] : [];
  const endHalf = planOf(view, { type: 'end-half' });
  const done = planOf(view, { type: 'done', figure });
  // In a shared party the half cannot end yet, and friends wait until this model is done.
  const finishes = asking.seatRefusal(endHalf) !== undefined && !asking.ready;
  return {
    title: `${model.name} acts.`,
    detail: asking.seatRefusal(done) ?? detailOf(players, acted),
    plan: advice,
    answers: (
      <>
        <Menus asking={asking} model={model} plans={[...potions, ...chores]} />
        {passedOver && (
          <Button hotkey="B" onPress={() => asking.select(passedOver)}>
            Back to {passedOver.name}
          </Button>
        )}
        {advice || !last || finishes ? (
          <>
            <EndButton asking={asking} plan={endHalf} label="End half" hotkey="E" />
            <PlanButton asking={asking} plan={done} hotkey={advice ? 'D' : 'Enter'} />
          </>
        ) : (
          <EndButton asking={asking} plan={endHalf} label="End half" hotkey="Enter" />
        )}
        {advice && <PlanButton asking={asking} plan={advice} label={adviceLabel(view, advice, acted)} hotkey="Enter" />}
      </>
    ),
  };
}

export function movementTints(view: CavernView, model: Model): Tint[] {
  const [bow] = numbersOf(model.sheet).ranged;
  const canShoot = bow && !actionFault(view, model, 'shot');
  const stride = canShoot ? shootingMove(model, bow) - activationOf(view, model).spent : -1;
  const [near, far, danger]: [Cell[], Cell[], Cell[]] = [[], [], []];
  for (const [cell, { cost }] of destinations(view, model)) {
    if (foesBeside(view, model, cell).length > 0) danger.push(cell);
    else (!canShoot || cost <= stride ? near : far).push(cell);
  }
  return [
    { look: 'near', cells: near, legend: canShoot ? 'can still shoot' : 'can move here' },
    { look: 'far', cells: far, legend: 'move only' },
    { look: 'danger', cells: danger, legend: 'a charge' },
  ];
}
