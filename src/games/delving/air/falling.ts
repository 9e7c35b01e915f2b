/** "Falling". */
import { harm, slay } from '../combat/harm.ts';
import { actorOf, type Creature, isAlive } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import { staysAfloat } from '../sea/drowning.ts';
import type { Game } from '../state.ts';
import type { Altitude } from './fliers.ts';

/** What lies below. */
export interface Drop {
  readonly altitude: Altitude;
  readonly overSea: boolean;
  readonly storm?: boolean;
}

/** A fall from on high that lasts this long gives a friend time to dive and catch the faller. */
const TURNS_TO_CATCH = 3;

/** 1-6 dice from low altitude, and ten from high after 1-4 turns. */
export function fall(
  game: Game,
  creature: Creature,
  { altitude, overSea, storm = false }: Drop,
  rescuer?: Creature,
): void {
  const { play } = game;
  const who = actorOf(creature);
  if (!isAlive(creature)) return;
  if (has(creature, 'levitating')) return play.tell({ type: 'floated-down', who });
  const turns = altitude === 'high' ? play.dice.roll(1, 4, { why: 'for the length of the fall' }).total : undefined;
  play.tell({ type: 'plummeted', who, turns });
  if (rescuer && (turns ?? 0) >= TURNS_TO_CATCH && !creature.types.includes('large'))
    return play.tell({ type: 'caught-falling', who, by: actorOf(rescuer) });
  const dice = turns ? 10 : play.dice.roll(1, 6, { why: 'for the height', by: creature.side, wants: 'low' }).total;
  const { total, faces } = play.dice.roll(dice, 6, { why: 'for the fall', by: creature.side, wants: 'low' });
  harm(game, creature, total, { cause: 'a fall', faces, dice });
  if (overSea && creature.hp > 0 && !staysAfloat(game, creature, 'weapon', { storm, armored: true }))
    slay(game, creature, { cause: 'drowning' });
}
