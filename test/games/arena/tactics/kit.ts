import { seededDice } from '../../../../src/core/dice/seeded.ts';
import { melee } from '../../../../src/games/arena/index.ts';
import { gapBetween } from '../../../../src/games/arena/facing.ts';

/** What the tactician would answer, checked to be legal. */
export function hint(fight, bot = melee.bots.tactician) {
  const action = bot.choose(fight.view, seededDice('hint'));
  const refusal = melee.rules.refusal(fight.view, action);
  if (refusal) throw new Error(refusal);
  return action;
}

export const choiceOf = (fight, name, question = 'act') => hint(fight.asked(question, name));

/** Lets the tactician move a figure's whole side. */
export function advance(fight, name, bot) {
  const { side } = fight.asked('move', name).state.question;
  while (fight.state.question?.type === 'move' && fight.state.question.side === side) fight.answer(hint(fight, bot));
  return fight;
}

export const gap = (fight, one, other) => gapBetween(fight.piece(one), fight.piece(other));
export const idOf = (fight, name) => fight.piece(name).id;
