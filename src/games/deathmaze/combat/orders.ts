/** 8.41 and 8.42: what the party will do in its Combat Phase. Everyone starts with a sensible order. */
import type { DeathmazeAction } from '../actions.ts';
import type { DeathmazePlay } from '../events.ts';
import { adventurerOf, inHand, isAlive, livingAdventurer, monsterOf, spareArm, woundsLeft } from '../figures.ts';
import { membersOf, whereIs } from '../rows.ts';
import type { Adventurer, DeathmazeState, Order, Scene } from '../state.ts';
import { adventurerBlow, changeWeapons, expectedWounds } from './attacks.ts';
import { adventurerTargets, fightOf, rearrangeFronts } from './opponents.ts';

/** Each goes for the weakest monster in reach that those before it are not already likely to kill. */
export function standingOrders(scene: Scene): Record<string, Order> {
  const expected = new Map<string, number>();
  const left = (id: string): number => woundsLeft(monsterOf(scene, id)) - (expected.get(id) ?? 0);
  const rank = (id: string): number => (left(id) > 0 ? left(id) : 1000 - left(id));
  const orders: Record<string, Order> = {};
  for (const id of scene.rows.flatMap(membersOf)) {
    const adventurer = adventurerOf(scene, id);
    const [target] = adventurerTargets(scene, adventurer).sort((one, other) => rank(one) - rank(other));
    const arm = inHand(adventurer);
    orders[id] = target && arm ? { type: 'attack', target } : { type: 'wait' };
    if (!target || !arm) continue;
    expected.set(target, (expected.get(target) ?? 0) + expectedWounds(scene.charts, adventurerBlow(adventurer, arm)));
  }
  return orders;
}

/** Why an adventurer can attack nobody, if it cannot. */
export function idleReason(scene: Scene, adventurer: Adventurer): string | undefined {
  if (adventurerTargets(scene, adventurer).length > 0) return undefined;
  if (!inHand(adventurer)) return `${adventurer.name} has no weapon left.`;
  if (whereIs(scene.rows, adventurer.id).row > 1) return 'Only the first two rows can attack.';
  return 'From the second row, only a bow or a throwing dagger reaches.';
}

export function orderRefusal(scene: Scene, action: DeathmazeAction): string | undefined {
  const fight = fightOf(scene);
  if (action.type === 'fight' || action.type === 'fight-on') return undefined;
  if (action.type === 'swap') {
    if (!fight.opening) return 'The monsters have taken their places.';
    const front = membersOf(fight.rows[0]);
    const valid = action.monster !== action.other && front.includes(action.monster) && front.includes(action.other);
    return valid ? undefined : 'Choose two monsters of the front row.';
  }
  if (action.type !== 'aim' && action.type !== 'change' && action.type !== 'wait')
    return 'That must wait: it is time to fight.';
  const adventurer = livingAdventurer(scene, action.figure);
  if (!adventurer) return 'That adventurer is not in the party.';
  if (action.type === 'change') return spareArm(adventurer) ? undefined : `${adventurer.name} has no other weapon.`;
  if (action.type !== 'aim' || adventurerTargets(scene, adventurer).includes(action.target)) return undefined;
  return idleReason(scene, adventurer) ?? `${adventurer.name} cannot reach that monster.`;
}

export function orderCandidates(scene: Scene): DeathmazeAction[] {
  const front = membersOf(fightOf(scene).rows[0]);
  return [
    { type: 'fight' },
    { type: 'fight-on' },
    ...front.flatMap((monster, index) =>
      front.slice(index + 1).map((other) => ({ type: 'swap', monster, other }) as const),
    ),
    ...scene.party
      .filter(isAlive)
      .flatMap(({ id: figure }): DeathmazeAction[] => [
        ...front.map((target) => ({ type: 'aim', figure, target }) as const),
        { type: 'change', figure },
        { type: 'wait', figure },
      ]),
  ];
}

export function giveOrder(state: DeathmazeState, action: DeathmazeAction, play: DeathmazePlay): void {
  const fight = fightOf(state);
  if (action.type === 'swap') {
    const partner: Record<string, string> = { [action.monster]: action.other, [action.other]: action.monster };
    fight.rows = fight.rows.map((row) => row.map((id) => id && (partner[id] ?? id)));
    rearrangeFronts(state);
    fight.orders = standingOrders(state);
  } else if (action.type === 'change' && fight.opening) {
    changeWeapons(adventurerOf(state, action.figure), play);
    fight.orders = { ...fight.orders, [action.figure]: standingOrders(state)[action.figure] ?? { type: 'wait' } };
  } else if (action.type === 'aim') {
    fight.orders = { ...fight.orders, [action.figure]: { type: 'attack', target: action.target } };
  } else if (action.type === 'change' || action.type === 'wait') {
    fight.orders = { ...fight.orders, [action.figure]: { type: action.type } };
  }
}
