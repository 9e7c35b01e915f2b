import { counted } from '../../../../core/words.ts';
import { type Cell, groundOf, pathTo } from '../../../../dungeon/index.ts';
import { shootingMove } from '../../../../games/cavern/combat/attacks.ts';
import { destinations, movementLeft, stayFault } from '../../../../games/cavern/combat/routes.ts';
import { actionFault } from '../../../../games/cavern/deeds.ts';
import { activationOf, foesBeside } from '../../../../games/cavern/models.ts';
import { numbersOf } from '../../../../games/cavern/sheet.ts';
import type { CavernView, Model } from '../../../../games/cavern/state.ts';
import type { Tint } from '../../../widgets/dungeon/index.ts';
import { type Asking, PlanButton, type Posed } from './asking.tsx';
import { labelOf, targetOf } from './labels.ts';
import { enemyPlans, type Players } from './places.ts';
import { firstAllowed, type Plan, planOf } from './plans.ts';
import { chanceOfPlan } from './sums.ts';

import { Menus, searchPlan } from './menus.tsx';

/** A move that brings it nearer to the closest enemy, short of a charge. */
function closeIn({ view, model }: Players): Plan | undefined {
  const routes = destinations(view, model);
  const isEnemy = (cell: Cell): boolean => view.models.some(({ at, side }) => at === cell && side !== model.side);
  const isSafe = (cell: Cell): boolean =>
    foesBeside(view, model, cell).length === 0 && !view.findings.traps.some(({ at }) => at === cell);
  const stop = pathTo(groundOf(view.map), model.at, isEnemy)?.findLast((cell) => routes.has(cell) && isSafe(cell));
  const path = routes.get(stop ?? model.at)?.path;
  return path && planOf(view, { type: 'move', figure: model.id, path });
}

export function fight(asking: Asking, players: Players): Posed {
  const { view, model } = players;
  const figure = model.id;
  const merit = (plan: Plan): number => (chanceOfPlan(view, plan) ?? 0) - plan.path.length / 100;
  const [best] = view.models
    .filter(({ side }) => side !== model.side)
    .flatMap((target) => firstAllowed(enemyPlans(players, target)) ?? [])
    .sort((a, b) => merit(b) - merit(a));
  const left = stayFault(view, model) ? 0 : movementLeft(view, model);
  const acted = actionFault(view, model, 'melee') !== undefined;
  const advance = best || acted ? undefined : closeIn(players);
  const moving = left > 0 ? `Move up to ${counted(left, 'square')}` : undefined;
  const potions = [...new Set(model.sheet.gear)]
    .map((item) => planOf(view, { type: 'use', figure, item }))
    .filter(({ refusal }) => !refusal);
  const chores = model.sheet.hero && !view.setFight ? [searchPlan(players, 'search'), searchPlan(players, 'loot')] : [];
  const target = best && targetOf(view, best.action);
  const verb = best?.action.type === 'shoot' ? 'Shoot' : best && `${labelOf(view, best.action)} at`;
  return {
    title: `${model.name} acts.`,
    detail: acted ? `${moving ?? 'Nothing is left to do'}.` : `${moving ? `${moving}, or pick` : 'Pick'} an enemy.`,
    plan: best ?? advance,
    answers: (
      <>
        <Menus asking={asking} model={model} plans={[...potions, ...chores]} />
        <PlanButton asking={asking} plan={planOf(view, { type: 'end-half' })} label="End half" hotkey="E" />
        <PlanButton
          asking={asking}
          plan={planOf(view, { type: 'done', figure })}
          hotkey={(best ?? advance) ? 'D' : 'Enter'}
        />
        {advance && <PlanButton asking={asking} plan={advance} label="Close in" hotkey="Enter" />}
        {best && (
          <PlanButton
            asking={asking}
            plan={best}
            hotkey="Enter"
            label={best.action.type === 'attack' ? labelOf(view, best.action) : `${verb} ${target?.name}`}
          />
        )}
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
