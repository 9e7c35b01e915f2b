/** Tables 4.7, 4.9 and 4.14. */
import { signed } from '../../../../core/words.ts';
import { table } from '../table.ts';
import { magicItem, type MagicItem } from './record.ts';

const shield = (plus: number): MagicItem =>
  magicItem(`Shield +${plus}`, 'shield', 1500 * plus, `Attacks on its bearer are at −${plus}.`, { plus });
const plate = (plus: number): MagicItem =>
  magicItem(`Plate armor +${plus}`, 'plate', 10_000 * plus, `Attacks on its wearer are at −${plus}.`, { plus });

export const ARMOR = table(1, 100, [
  [30, [shield(1)]],
  [45, [shield(2)]],
  [50, [shield(3)]],
  [75, [plate(1)]],
  [85, [plate(2)]],
  [95, [plate(1), shield(1)]],
  [100, [plate(2), shield(2)]],
]);

export interface MagicWeapon extends MagicItem {
  readonly plus: number;
  /** Which rolls its enchantment adds to. */
  readonly adds: 'attack' | 'damage' | 'both';
  /** Its greater enchantment, and whom that is for: a key of `QUARRY`. */
  readonly versus?: readonly [plus: number, quarry: string];
}

const ADDS = { attack: 'to hit', damage: 'to damage', both: 'to hit and damage' };

function weapon(
  kind: string,
  forms: string,
  plus: number,
  adds: MagicWeapon['adds'],
  versus?: MagicWeapon['versus'],
): MagicWeapon {
  const name = `${kind} +${plus}${versus ? `, +${versus[0]} vs ${versus[1]}` : ''}`;
  const summary = `${signed(plus)} ${ADDS[adds]}${versus ? `, or +${versus[0]} against ${versus[1]}` : ''}.`;
  const worth = (forms === 'sword' ? 3000 : 1000) * plus + 500 * (versus?.[0] ?? 0);
  return { ...magicItem(name, forms, worth, summary), plus, adds, versus };
}

const noting = (base: MagicWeapon, note: string): MagicWeapon => ({ ...base, summary: `${base.summary} ${note}` });
const axe = (plus: number): MagicWeapon =>
  noting(weapon('Axe', 'battle-axe hand-axe', plus, 'both'), 'A hand axe adds to hit only.');

export const WEAPONS = table(1, 100, [
  [13, weapon('Arrows or bolts', 'arrow bolt', 1, 'both')],
  [20, weapon('Arrows or bolts', 'arrow bolt', 2, 'both')],
  [30, axe(1)],
  [35, axe(2)],
  [42, weapon('Bow', 'crossbow longbow shortbow', 1, 'attack')],
  [47, weapon('Dagger', 'dagger', 1, 'attack', [2, 'goblins and hobgoblins'])],
  [52, weapon('Dagger', 'dagger', 1, 'attack', [2, 'kobolds and lizard men'])],
  [57, weapon('Dagger', 'dagger', 1, 'attack', [2, 'orcs and gnolls'])],
  [62, weapon('Dagger', 'dagger', 1, 'attack', [3, 'men'])],
  [67, weapon('Flail', 'flail', 1, 'damage')],
  [70, weapon('Mace', 'mace', 1, 'damage')],
  [72, weapon('Mace', 'mace', 2, 'damage')],
  [77, weapon('Morning star', 'morning-star', 1, 'damage')],
  [82, weapon('Short sword', 'short-sword', 1, 'attack')],
  [84, weapon('Short sword', 'short-sword', 1, 'attack', [3, 'man-types'])],
  [89, weapon('Spear', 'spear', 1, 'attack')],
  [91, weapon('Spear', 'spear', 2, 'attack')],
  [92, weapon('Spear', 'spear', 3, 'attack')],
  [97, weapon('War hammer', 'war-hammer', 1, 'damage')],
  [99, weapon('War hammer', 'war-hammer', 2, 'damage')],
  [
    100,
    noting(
      weapon('War hammer', 'war-hammer', 3, 'damage'),
      'A dwarf deals 2-12 with it, or 5-15 to giants, and when thrown it flies back.',
    ),
  ],
]);

const sword = (plus: number, versus?: MagicWeapon['versus']): MagicWeapon =>
  weapon('Sword', 'sword', plus, 'both', versus);
const named = (name: string, plus: number, worth: number, note: string): MagicWeapon => ({
  ...magicItem(`Sword +${plus}, ${name}`, 'sword', worth, `${sword(plus).summary} ${note}`),
  plus,
  adds: 'both',
});

export const SWORDS = table<MagicWeapon>(1, 100, [
  [
    7,
    {
      ...magicItem('Sword −2, cursed', 'sword', 0, '−2 to hit, and it will not leave its owner’s hand.', {
        baneful: true,
      }),
      plus: -2,
      adds: 'attack',
    },
  ],
  [30, sword(1)],
  [35, sword(1, [2, 'man-types'])],
  [40, sword(1, [2, 'lycanthropes'])],
  [45, sword(1, [2, 'enchanted'])],
  [50, sword(1, [3, 'giants'])],
  [55, sword(1, [3, 'golems'])],
  [60, sword(1, [3, 'regenerating'])],
  [65, sword(1, [3, 'dragons'])],
  [70, named('Flametongue', 1, 6000, 'It burns: +3 damage to creatures of cold and those that fear fire.')],
  [75, named('Frostbrand', 1, 6000, 'It freezes: +3 damage to creatures of fire and those that fear cold.')],
  [80, sword(2)],
  [85, sword(3)],
  [90, named('Holy', 2, 15_000, 'For a lawful fighter it is +4 against chaotics, and turns their spells.')],
  [95, named('Unholy', 2, 15_000, 'For a chaotic fighter it is +4 against lawfuls, and turns their spells.')],
  [100, named('Vorpal', 2, 15_000, 'For a neutral fighter, a hit by 4 or a 20 beheads a man-type who fails to save.')],
]);
