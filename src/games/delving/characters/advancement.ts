import { slay } from '../combat/harm.ts';
import type { Source } from '../combat/hooks.ts';
import { HIGHEST_LEVEL } from '../data/classes.ts';
import { tallyOf } from '../engine/game.ts';
import { actorOf, type Creature, PARTY } from '../model/creature.ts';
import { outfitCaster } from '../spells/use.ts';
import type { Game } from '../state.ts';
import { abilityOf, experienceAdjustment, shockSurvival } from './abilities.ts';
import { bestHitDice, raceOf, titleOf, xpFor } from './classes.ts';
import { rollHitPoints } from './create.ts';

/** All the hit dice are thrown afresh; better dice never leave fewer hit points than one more than before. */
export function rethrowHitDice({ play }: Game, creature: Creature): number {
  const hitDice = bestHitDice(creature.careers);
  if (hitDice.dice === creature.hitDice.dice && hitDice.plus === creature.hitDice.plus) return 0;
  const gain = Math.max(1, rollHitPoints(play.dice, hitDice, abilityOf(creature, 'constitution')) - creature.maxHp);
  Object.assign(creature, { hitDice, maxHp: creature.maxHp + gain, hp: creature.hp + gain });
  return gain;
}

/** One adventure's award. It can bring one level, and stops a point short of the next. */
export function awardExperience(game: Game, creature: Creature, share: number): void {
  const [career] = creature.careers;
  if (!career) return;
  const limit = raceOf(creature)?.limits[career.class] ?? HIGHEST_LEVEL;
  const adjustment = experienceAdjustment(creature, career.class);
  const ceiling = xpFor(career.class, Math.min(career.level + 2, limit + 1)) - 1;
  const xp = Math.max(0, Math.min(Math.round((share * (100 + adjustment)) / 100), ceiling - career.xp));
  career.xp += xp;
  const tally = tallyOf(game.state, creature.id);
  tally.earned = (tally.earned ?? 0) + xp;
  if (xp > 0) game.play.tell({ type: 'experience', who: actorOf(creature), xp, adjustment });
  if (career.level >= limit || career.xp < xpFor(career.class, career.level + 1)) return;
  career.level++;
  const hp = rethrowHitDice(game, creature);
  outfitCaster(creature, creature.casting?.prepared);
  game.play.tell({ type: 'level-gained', who: actorOf(creature), title: titleOf(creature), hp });
}

/** Level drain, from the best class or a monster's hit dice. One with no level left is slain. */
export function loseLevels(game: Game, creature: Creature, levels: number, source: Source): void {
  for (let lost = 0; lost < levels; lost++) {
    const career = creature.careers.toSorted((a, b) => b.level - a.level)[0];
    const before = career?.level ?? creature.hitDice.dice;
    if (before <= 1) return slay(game, creature, source);
    if (career) {
      career.level--;
      career.xp = xpFor(career.class, career.level);
      creature.hitDice = bestHitDice(creature.careers);
    } else creature.hitDice = { ...creature.hitDice, dice: before - 1 };
    const hp = Math.floor(creature.maxHp / before);
    creature.maxHp -= hp;
    creature.hp = Math.min(creature.hp, creature.maxHp);
    game.play.tell({ type: 'level-lost', who: actorOf(creature) });
  }
}

/** The check for being raised, restored from stone or polymorphed. */
export function survivesShock({ play }: Game, creature: Creature): boolean {
  const needed = shockSurvival(abilityOf(creature, 'constitution'));
  const { total } = play.dice.roll(1, 100, { why: 'to survive the shock', by: creature.side, wants: 'low' });
  if (creature.side === PARTY) play.tell({ type: 'shock', who: actorOf(creature), face: total, needed });
  return total <= needed;
}
