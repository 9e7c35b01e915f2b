/** The tactician before and after a battle: it fights what it can beat, and avoids the rest. */
import { sumBy, totalOf } from '../../../core/lists.ts';
import { distance } from '../../../dungeon/index.ts';
import { readyWeapon } from '../combat/arms.ts';
import { attackRolls, meanDamage, neededFor } from '../combat/blows.ts';
import { meanOf, throwFor } from '../combat/range.ts';
import { activeFoes, fightersOf } from '../encounter/meeting.ts';
import { isFriendly } from '../encounter/reaction.ts';
import { refusalOf } from '../engine/turns.ts';
import { routeFor } from '../explore/routes.ts';
import { type Creature, REFEREE, statureOf } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import { temperOf } from '../monsters/bands.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { wildsIn } from '../wilds/chart.ts';

export function firstLegal(
  view: DelvingView,
  wishes: readonly (DelvingAction | false | undefined)[],
): DelvingAction | undefined {
  return wishes.find((wish): wish is DelvingAction => !!wish && refusalOf(view, wish) === undefined);
}

/** The mean damage a turn from one against another. */
function paceOf(attacker: Creature, target: Creature): number {
  const rolls = meanOf(throwFor(attackRolls(attacker, target)));
  const multiple = rolls > 1 && statureOf(target) === 'normal';
  const blow = { attacker, target, weapon: readyWeapon(attacker), missile: false, multiple };
  return (rolls * meanDamage(blow) * Math.max(1, 21 - neededFor(blow))) / 20;
}

/** A side's hit points, times the damage of as many as can fight at once, judged from three near its front. */
function weightOf(side: readonly Creature[], enemies: readonly Creature[], abreast: number): number {
  const sample = (line: readonly Creature[]): Creature[] =>
    [0, 0.3, 0.6].flatMap((share) => line[Math.floor(share * (line.length - 1))] ?? []);
  const paces = sample(side).flatMap((attacker) => sample(enemies).map((target) => paceOf(attacker, target)));
  const pace = totalOf(paces) / Math.max(1, paces.length);
  return pace * Math.min(side.length, abreast) * sumBy(side, ({ hp }) => hp);
}

/** A party that would only just win has lost. */
const MARGIN = 1.6;

/** Above 1, the party should win with most of it on its feet. Special powers count against it. */
export function oddsOf(view: DelvingView): number {
  const [ours, foes] = [fightersOf(view), activeFoes(view).filter(canAct)];
  if (foes.length === 0) return Infinity;
  const abreast = view.place.kind === 'dungeon' ? 3 : 12;
  const danger = Math.max(...foes.map((foe) => temperOf(foe).danger));
  return weightOf(ours, foes, abreast) / Math.max(1, MARGIN * (1 + danger) * weightOf(foes, ours, abreast));
}

/** The party is making for home, and those before it hold the only way. */
function barsTheWay({ place }: DelvingView): boolean {
  if (place.kind !== 'dungeon' || !place.homeward) return false;
  const isNear = place.perilous.some((cell) => distance(cell, place.at) <= 2);
  return isNear && !routeFor(place, { to: 'depth', depth: 0 }, false) && !routeFor(place, { to: 'unknown' });
}

const baitFor = (foe?: Creature): 'treasure' | 'food' =>
  foe && temperOf(foe).mind === 'intelligent' ? 'treasure' : 'food';

/** Best first. Underground nothing is thrown away until a chase has begun; out of doors one bad throw ends it. */
export function waysToRun(view: DelvingView): DelvingAction[] {
  if (view.question?.kind !== 'pursuit' && view.place.kind !== 'wilds') return [{ type: 'run' }];
  const drop = baitFor(activeFoes(view)[0]);
  return [{ type: 'run', drop: 'oil' }, { type: 'run', drop }, { type: 'run' }];
}

/** Wanderers out of doors carry little, and help is far off, so a fight with them wants better odds. */
const CAUTION_OUT_OF_DOORS = 2;

export function adviseEncounter(view: DelvingView): DelvingAction {
  const { question, encounter } = view;
  if (question?.kind === 'reaction') return { type: 'react' };
  if (question?.kind === 'captives') return { type: 'captives', fate: 'release' };
  const [foe] = activeFoes(view);
  const drop = baitFor(foe);
  const isChased = question?.kind === 'pursuit';
  const flight = waysToRun(view);
  const fight: DelvingAction = { type: 'fight' };
  if (isChased) return firstLegal(view, flight) ?? fight;
  const caution = view.place.kind === 'wilds' && !wildsIn(view).stayed ? CAUTION_OUT_OF_DOORS : 1;
  const odds = (oddsOf(view) * (encounter?.surprised.includes(REFEREE) ? 1.3 : 1)) / caution;
  if (barsTheWay(view) && encounter?.reaction !== 'uncertain' && !isFriendly(encounter?.reaction))
    return (odds < 1 && firstLegal(view, flight)) || fight;
  if (encounter?.reaction !== 'hostile') {
    const fairGame =
      foe?.alignment === 'chaotic' || encounter?.reaction === 'negative' || encounter?.reaction === undefined;
    if (fairGame && !isFriendly(encounter?.reaction) && foe?.alignment !== 'lawful' && odds >= 1.3) return fight;
    const curious =
      encounter?.parleys === 0 && (encounter.reaction === 'positive' || encounter.reaction === 'enthusiastic');
    return firstLegal(view, [curious && { type: 'parley' }, { type: 'withdraw' }]) ?? fight;
  }
  if (odds >= 1) return fight;
  const listens = foe && temperOf(foe).mind !== 'mindless' && (drop === 'food' || !temperOf(foe).alwaysAttacks);
  const appease: DelvingAction = drop === 'food' ? { type: 'bribe', gold: 0 } : { type: 'parley' };
  return firstLegal(view, [{ type: 'withdraw' }, ...flight, listens && appease]) ?? fight;
}
