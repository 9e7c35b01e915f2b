/** The bots in battle. Both start from standing orders and natures, and declare only what differs. */
import { sumBy } from '../../../core/lists.ts';
import { type Creature, PARTY } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import { adviseUse } from '../spells/use.ts';
import type { DelvingView } from '../view.ts';
import type { CombatAction } from './actions.ts';
import { hasNaturalAttack, isNonCombatant, readyWeapon } from './arms.ts';
import { sideAsked } from './commands.ts';
import { type Field, fieldOf, inFront, inMelee, isEngaged, otherSide, standingOf } from './field.ts';
import { intentRefusal, intentsFor } from './intents.ts';
import { previewOf, previewStrike, turningChance } from './preview.ts';
import { stanceOf } from './ranks.ts';
import { canBrace, routineOf, WAIT } from './routine.ts';
import type { Intent } from './state.ts';

function declaring(view: DelvingView, choose: (creature: Creature) => Intent | undefined): CombatAction {
  const intents: Record<string, Intent> = {};
  for (const creature of standingOf(view, sideAsked(view))) {
    const intent = view.battle?.intents[creature.id] ? undefined : choose(creature);
    if (intent) intents[creature.id] = intent;
  }
  return Object.keys(intents).length > 0 ? { type: 'fight-turn', intents } : { type: 'fight-turn' };
}

/** Strikes whatever is in reach with what is in hand, and does nothing else. */
export function holdTheLine(view: DelvingView): CombatAction {
  const armed = (creature: Creature): boolean =>
    !isNonCombatant(creature) && (readyWeapon(creature) !== undefined || hasNaturalAttack(creature));
  return declaring(view, (creature) => (view.battle?.engaged && armed(creature) ? { do: 'strike' } : WAIT));
}

/** The turns that one side would take to cut the other down, at its best pace. */
function turnsToWin(view: DelvingView, attackers: readonly Creature[], foes: readonly Creature[]): number {
  const field = fieldOf(view);
  const [mark] = foes;
  if (!mark) return 0;
  const fighters = attackers.filter((creature) => inFront(field, creature));
  const hasFire = (creature: Creature): boolean => creature.items.some(({ gear }) => gear === 'torch');
  const paceOf = (creature: Creature): number =>
    previewStrike(field, creature, mark, { surprise: false }).expected ||
    (hasFire(creature) ? (bestAttack(view, creature)?.expected ?? 0) : 0);
  const pace = sumBy(fighters, paceOf);
  return sumBy(foes, ({ hp }) => hp) / pace;
}

/** Running costs a turn of blows in the back and a chase, so it is for a fight that is plainly being lost. */
function shouldRun(view: DelvingView): boolean {
  const field = fieldOf(view);
  if (!view.campaign || sideAsked(view) !== PARTY || !field.battle.opening.canFlee) return false;
  const ours = standingOf(field, PARTY).filter((creature) => !isNonCombatant(creature));
  const theirs = standingOf(field, otherSide(PARTY));
  const front = ours.toSorted((a, b) => Number(inFront(field, b)) - Number(inFront(field, a)));
  const toWin = turnsToWin(view, ours, theirs);
  return toWin === Infinity || toWin > 1.3 * turnsToWin(view, theirs, front);
}

function bestAttack(view: DelvingView, creature: Creature): { intent: Intent; expected: number } | undefined {
  const scored = intentsFor(view, creature)
    .filter((intent) => !('subdue' in intent) && !('retiring' in intent))
    .map((intent) => ({ intent, expected: previewOf(fieldOf(view), creature, intent)?.expected ?? 0 }));
  return scored.filter(({ expected }) => expected > 0).sort((a, b) => b.expected - a.expected)[0];
}

/** One more blow could kill it, and somebody fresher is waiting behind. */
function needsRelief(field: Field, creature: Creature): boolean {
  if (!inMelee(field, creature) || creature.hp > Math.min(creature.maxHp / 2, 3 + creature.maxHp / 6)) return false;
  const fresh = (friend: Creature): boolean =>
    !inFront(field, friend) &&
    /fight|skirmish/.test(stanceOf(friend)) &&
    !has(friend, 'fallen-back') &&
    friend.hp > creature.hp + 1;
  return standingOf(field, creature.side).some(fresh);
}

/** A character's judgement, in order of preference. The first that is allowed is declared. */
function* ideas(view: DelvingView, creature: Creature): Generator<Intent | undefined | false> {
  const field = fieldOf(view);
  const thinks = creature.careers.length > 0 || creature.side === PARTY;
  yield thinks && turningChance(field, creature) >= 0.4 && { do: 'turn-undead' };
  const use = (creature.casting || creature.items.length > 0) && adviseUse(view, creature);
  const routine = use || thinks ? routineOf(field, creature) : undefined;
  yield use && routine?.do !== 'power' && { do: 'use', use };
  if (!thinks || !routine) return;
  yield needsRelief(field, creature) && { do: 'fall-back' };
  const planned = previewOf(field, creature, routine);
  yield planned?.expected === 0 && bestAttack(view, creature)?.intent;
  if (routine.do === 'strike' && !isEngaged(field.battle) && field.battle.surprised.length === 0) {
    const chargers = standingOf(field, otherSide(creature.side)).every(
      (foe) => foe.careers.length === 0 && foe.move > 0,
    );
    yield chargers && canBrace(creature) && view.record.turn === 1 && { do: 'brace' };
  }
  if (routine.do === 'wait' && inMelee(field, creature))
    yield intentsFor(view, creature).find((idea) => idea.do === 'overbear');
}

export function adviseBattle(view: DelvingView): CombatAction {
  const action = declaring(view, (creature) => {
    for (const idea of ideas(view, creature))
      if (idea && intentRefusal(view, creature, idea) === undefined) return idea;
    return undefined;
  });
  const intents = Object.values((action.type === 'fight-turn' && action.intents) || {});
  const hasHope = view.record.turn <= 3 && intents.some((intent) => intent.do === 'use' || intent.do === 'turn-undead');
  return !hasHope && shouldRun(view) ? { type: 'break-off' } : action;
}
