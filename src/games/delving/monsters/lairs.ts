/** Monsters' treasure, at home and on their persons. */
import type { Dice, Random } from '../../../core/dice/dice.ts';
import { rollRange } from '../combat/range.ts';
import type { Creature } from '../model/creature.ts';
import { addHoard, emptyHoard, type Hoard } from '../model/item.ts';
import { rollHoard } from '../treasure/hoard.ts';
import type { Band } from './bands.ts';
import { dragonOf } from './dragons.ts';

function halved({ copper, silver, gold, gems, jewelry, maps, items }: Hoard): Hoard {
  const half = <Each>(list: Each[]): Each[] => list.slice(0, Math.ceil(list.length / 2));
  const coins = { copper: copper / 2, silver: silver / 2, gold: gold / 2 };
  return { ...coins, gems: half(gems), jewelry: half(jewelry), maps: half(maps), items: half(items) };
}

/** Thousands of gold pieces over and above the treasure type. */
const EXTRA_GOLD: Readonly<Record<string, string>> = { cyclops: '2-5', titan: '3-18' };

/** The treasure in a band's lair. A dragon has half of a type H for each age beyond hatchling. */
export function lairHoard(random: Random, { monster, treasureType }: Band): Hoard {
  const hoard = emptyHoard();
  const halves = dragonOf(monster)?.age ?? 2;
  for (let left = halves; treasureType && left > 0; left -= 2) {
    const part = rollHoard(random, treasureType);
    addHoard(hoard, left === 1 ? halved(part) : part);
  }
  if (EXTRA_GOLD[monster]) hoard.gold += 1000 * rollRange(random, EXTRA_GOLD[monster]);
  return hoard;
}

/** What one creature has on it, apart from its `items`: a goblin's coins, a giant's sack. */
export function pocketsOf(random: Random, { kind, types }: Creature): Hoard {
  const pockets = emptyHoard();
  const roll = (range: string): number => rollRange(random, range);
  if (kind === 'goblin' || kind === 'kobold') pockets.gold = roll('1-6');
  else if (kind === 'pirate' || kind === 'buccaneer') pockets.gold = roll('2-12');
  else if (kind === 'ogre') pockets.gold = 100 * roll('1-6');
  else if (kind.endsWith('-giant')) pockets.gold = 1000 * roll('1-6');
  else if (kind === 'gelatinous-cube')
    Object.assign(pockets, { silver: roll('10-60'), gold: roll('3-18'), gems: [35] });
  else if (kind === 'juggernaut') pockets.gems.push(10_000 * roll('4-24'));
  else if (types.includes('man')) pockets.silver = roll('2-12');
  return pockets;
}

/** Table 3.3: whether a dragon met in its lair is asleep, and so surprised. */
export function isFoundAsleep(dice: Dice, { monster, lair }: Band): boolean {
  const age = lair ? dragonOf(monster)?.age : undefined;
  if (age === undefined) return false;
  const { total } = dice.roll(age < 2 ? 2 : 1, 6, { why: 'for a sleeping dragon', secret: true });
  return total <= ([2, 4, 1, 2, 3, 4][age] ?? 0);
}
