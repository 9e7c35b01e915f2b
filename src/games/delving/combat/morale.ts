/** Morale checks, and Table 2.12. */
import type { Side } from '../../../core/game.ts';
import { type Modifier, sumOf } from '../../../core/modifiers.ts';
import { loyaltyAdjustment } from '../characters/abilities.ts';
import { actorOf, type Creature, isAlive, levelIn, levelOf, PARTY, statureOf } from '../model/creature.ts';
import { addCondition, has } from '../model/effect.ts';
import { mindOf } from '../monsters/temper.ts';
import type { Game } from '../state.ts';
import { battleOf, type Field, fieldOf, isEngaged, isStanding, lineOf, otherSide, standingOf } from './field.ts';
import { fromEffects, present, when } from './modifiers.ts';
import type { Nerve } from './state.ts';

export type Morale = 'surrender' | 'flee' | 'hold' | 'press' | 'charge';

export function moraleOf(total: number): Morale {
  if (total <= 2) return 'surrender';
  if (total <= 5) return 'flee';
  if (total <= 8) return 'hold';
  return total <= 11 ? 'press' : 'charge';
}

/** A side's leader is the one who outranks all the rest. */
export function nerveOf(line: readonly Creature[]): Nerve {
  const [best, next] = line.toSorted((a, b) => levelOf(b) - levelOf(a));
  const leads = best && next && levelOf(best) > levelOf(next);
  return { strength: line.length, thirdsLost: 0, ...(leads && { leader: best.id }) };
}

export function moraleModifiers(field: Field, creature: Creature): Modifier[] {
  const friends = standingOf(field, creature.side).filter((friend) => friend !== creature);
  const loyalty = creature.service?.loyalty;
  const rallied = creature.alignment === 'chaotic' && friends.some((friend) => has(friend, 'rallies-evil'));
  return [
    ...present(
      when(loyalty, 'Loyalty', loyaltyAdjustment(loyalty ?? 10)),
      when(
        friends.some((friend) => levelIn(friend, 'fighter') >= 4),
        'Beside a hero',
        1,
      ),
      when(rallied, 'Beside a wraith', 1),
    ),
    ...fromEffects(creature, (active) => active.hooks.moraleBonus?.(active, field)),
  ];
}

/** One of the party keeps out of the fight until it is over. Anyone else is gone. */
export function leaveField(creature: Creature): void {
  if (creature.side === PARTY) addCondition(creature, { id: 'routed' });
  else creature.status = 'gone';
}

function react({ state }: Game, creature: Creature, morale: Morale): void {
  if (morale === 'surrender') addCondition(creature, { id: 'surrendered' });
  else if (morale === 'flee') leaveField(creature);
  else if (morale !== 'press' && !isEngaged(battleOf(state))) {
    addCondition(creature, { id: morale === 'hold' ? 'wavering' : 'impetuous', minutes: 2, secret: true });
  }
}

/** One throw for a group, which each member reads with its own adjustments. */
export function checkMorale(game: Game, side: Side, group: readonly Creature[], why: string): void {
  const { state, play } = game;
  const field = fieldOf(state);
  const subjects = group
    .filter((creature) => mindOf(creature) !== 'mindless' && !has(creature, 'fearless'))
    .map((creature) => ({ creature, bonus: sumOf(moraleModifiers(field, creature)) }))
    .filter(({ bonus }) => bonus < Infinity);
  if (subjects.length === 0) return;
  const { total, faces } = play.dice.roll(2, 6, { why: 'for morale', by: side, wants: 'high' });
  play.tell({ type: 'morale', side, why, faces, foes: state.encounter?.band.name });
  const cornered = side === PARTY && !field.battle.opening.canFlee;
  const groups = new Map<Morale, Creature[]>();
  for (const { creature, bonus } of subjects) {
    let morale = moraleOf(total + bonus);
    if (morale === 'surrender' && (side === PARTY || mindOf(creature) === 'animal')) morale = 'flee';
    if (morale === 'flee' && cornered) morale = 'hold';
    groups.set(morale, [...(groups.get(morale) ?? []), creature]);
  }
  for (const [morale, creatures] of groups) {
    play.tell({ type: 'nerve', who: creatures.map(actorOf), morale });
    for (const creature of creatures) react(game, creature, morale);
  }
}

/** The first attack of a wraith, a great dragon or roc, or a fighter of the 8th level tests all normal-types. */
export function overawe(game: Game, attacker: Creature): void {
  if (levelIn(attacker, 'fighter') < 8 && !has(attacker, 'fearsome')) return;
  const side = otherSide(attacker.side);
  const nerve = battleOf(game.state).nerve[side];
  const normals = standingOf(game.state, side).filter((creature) => statureOf(creature) === 'normal');
  if (!nerve || nerve.awed || normals.length === 0) return;
  nerve.awed = true;
  checkMorale(game, side, normals, `the onset of ${attacker.name}`);
}

function reasonToCheck({ state }: Game, side: Side, nerve: Nerve): string | undefined {
  const line = lineOf(state, side);
  const lost = Math.max(
    0,
    nerve.strength - line.filter((each) => isStanding(each) || (isAlive(each) && has(each, 'brief'))).length,
  );
  const thirds = Math.floor((3 * lost) / nerve.strength);
  const leader = state.creatures[nerve.leader ?? ''];
  const leaderLost =
    leader && (leader.side !== side || !isAlive(leader) || !(isStanding(leader) || has(leader, 'brief')));
  const reasons = [
    leaderLost && 'their leader is lost',
    thirds > nerve.thirdsLost && (thirds === 1 ? 'a third are down' : 'two thirds are down'),
    battleOf(state).surprised.includes(side) && line.some(({ hp }) => hp <= 0) && 'they are taken by surprise',
  ];
  nerve.thirdsLost = Math.max(nerve.thirdsLost, thirds);
  if (leaderLost) delete nerve.leader;
  return reasons.find((reason) => typeof reason === 'string');
}

/** At the end of a turn. Players' characters have their own morale, as has any character in a set fight. */
export function checkLosses(game: Game): void {
  const { state } = game;
  battleOf(state).nerve.forEach((nerve, side) => {
    const why = nerve.strength > 1 ? reasonToCheck(game, side, nerve) : undefined;
    if (!why) return;
    const isPlayed = ({ role, careers }: Creature): boolean =>
      role === 'hero' || (!state.campaign && careers.length > 0);
    const group = standingOf(state, side).filter((creature) => !isPlayed(creature));
    checkMorale(game, side, group, why);
  });
}
