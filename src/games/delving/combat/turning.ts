/** Turning the undead: Table 1.10. */
import { untilMorning } from '../model/calendar.ts';
import { actorOf, type Creature, levelIn } from '../model/creature.ts';
import type { Game } from '../state.ts';
import { tellDeed } from './deeds.ts';
import { type Field, fieldOf, otherSide, standingOf } from './field.ts';
import { slay } from './harm.ts';
import { leaveField } from './morale.ts';

/** The throw needed on two dice, or what happens without one. Undefined if the cleric has no chance. */
export function turningNeeded(level: number, hitDice: number): number | 'turned' | 'destroyed' | undefined {
  const edge = level - Math.floor(hitDice);
  if (edge >= 4) return 'destroyed';
  if (edge >= 2) return 'turned';
  return edge >= -1 ? 8 - 2 * edge : undefined;
}

/** Those that this cleric might yet turn, weakest first. */
export function turnable(field: Field, cleric: Creature): Creature[] {
  const level = cleric.alignment === 'lawful' ? levelIn(cleric, 'cleric') : 0;
  if (level === 0) return [];
  return standingOf(field, otherSide(cleric.side))
    .filter(({ types, hitDice }) => types.includes('undead') && turningNeeded(level, hitDice.dice) !== undefined)
    .filter(({ conditions }) => !conditions.some(({ id, by }) => id === 'defied-cleric' && by === cleric.id))
    .sort((a, b) => a.hitDice.dice - b.hitDice.dice);
}

export function hasCross({ items }: Creature): boolean {
  return items.some(({ gear }) => gear.endsWith('-cross'));
}

/** It acts on the undead of the target's kind. */
export function turnUndead(game: Game, cleric: Creature, targetId?: string): void {
  const { state, play } = game;
  const undead = turnable(fieldOf(state), cleric);
  const target = undead.find(({ id }) => id === targetId) ?? undead[0];
  if (!target) return;
  const kin = undead.filter(({ kind }) => kind === target.kind);
  const needed = turningNeeded(levelIn(cleric, 'cleric'), target.hitDice.dice);
  const note = { why: 'to turn the undead', by: cleric.side, wants: 'high' } as const;
  const roll = typeof needed === 'number' ? play.dice.roll(2, 6, note) : undefined;
  const dice = roll && { faces: roll.faces, note: `needed ${needed}` };
  if (roll && roll.total < Number(needed)) {
    const minutes = untilMorning(state.record.minute);
    for (const each of kin) each.conditions.push({ id: 'defied-cleric', by: cleric.id, minutes });
    return tellDeed(game, 'turning-fails', cleric, { dice });
  }
  const count = play.dice.roll(2, 6, { ...note, why: 'for the number turned' }).total;
  const affected = kin.slice(0, count);
  tellDeed(game, needed === 'destroyed' ? 'destroys' : 'turns', cleric, { detail: count, dice });
  if (needed === 'destroyed') return affected.forEach((each) => slay(game, each, { cause: cleric.name, by: cleric }));
  play.tell({ type: 'nerve', who: affected.map(actorOf), morale: 'flee' });
  affected.forEach(leaveField);
}
