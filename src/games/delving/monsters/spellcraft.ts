/** The spells of dragons, titans and androids. Each level's are listed as a monster would prize them. */
import type { Dice } from '../../../core/dice/dice.ts';
import { spellSlots } from '../characters/classes.ts';
import type { Creature } from '../model/creature.ts';
import { dragonOf } from './dragons.ts';

const FAVORITES = [
  ['sleep', 'charm-person', 'color-spray', 'protection-from-evil'],
  ['web', 'phantasm', 'invisibility'],
  ['lightning-bolt', 'hold-person', 'slow', 'fireball', 'haste'],
  ['confusion', 'fear', 'charm-monster'],
  ['hold-monster', 'cloudkill', 'feeblemind'],
  ['disintegrate', 'slaying-spell'],
];

function slotsOf(dice: Dice, { kind, hitDice }: Creature): number[] {
  if (kind === 'titan') return FAVORITES.map(() => 2);
  const dragon = dragonOf(kind);
  if (!dragon) return spellSlots('magic-user', dice.roll(1, 6, { why: 'for mind powers', secret: true }).total - 2);
  const levels = Math.min(dragon.age + 1, dragon.color === 'golden' ? 6 : 3);
  return Array.from({ length: levels }, (_, index) => Math.floor((hitDice.dice + levels - 1 - index) / levels));
}

export function monsterSpells(dice: Dice, monster: Creature): string[] {
  return slotsOf(dice, monster).flatMap((count, level) => {
    const spells = FAVORITES[level] ?? [];
    return Array.from({ length: count }, (_, index) => spells[index % spells.length] ?? '');
  });
}
