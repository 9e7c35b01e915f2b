import { seededDice } from '../../core/dice/seeded.ts';

/** For what a page rolls outside any game, such as a new figure's name. */
export function freshDice(): ReturnType<typeof seededDice> {
  return seededDice(String(Math.random()));
}
