/** Magic armor and weapons in a fight, which is also where they are found out. */
import { equip, inUse } from '../../characters/gear.ts';
import { slay } from '../../combat/harm.ts';
import type { Blow } from '../../combat/hooks.ts';
import { when } from '../../combat/modifiers.ts';
import { savingThrow } from '../../combat/saves.ts';
import { type Creature, isAlive } from '../../model/creature.ts';
import { addCondition, type Bearing } from '../../model/effect.ts';
import { conditionOn, isShielded } from '../../spells/casting.ts';
import { conditionId } from '../../spells/power.ts';
import type { Game } from '../../state.ts';
import { ARMOR, type MagicWeapon, SWORDS, WEAPONS } from '../data/arms.ts';
import { reveal } from '../nature.ts';
import { entriesOf } from '../table.ts';
import { isQuarry } from './quarry.ts';
import { type ItemHooks, tellsItself } from './record.ts';
import { livingSword } from './swords.ts';

const plusOfArmor = (self: Creature): number => inUse(self, 'armor')?.nature?.plus ?? 0;

/** A shield stronger than the armor behind it counts on a turn when a 5 or 6 is thrown. */
function raiseShield({ state, play }: Game, { self, item }: Bearing, minutes: number): void {
  const armor = plusOfArmor(self);
  if (!state.battle || !isAlive(self) || armor === 0 || (item?.nature?.plus ?? 0) <= armor) return;
  if (play.dice.roll(1, 6, { why: 'for the shield', by: self.side, wants: 'high' }).total < 5) return;
  addCondition(self, { id: conditionId('shield-raised'), minutes, secret: true });
}

function armor(name: string, plus: number, isShield: boolean): ItemHooks {
  if (!isShield) return { toBeHit: () => when(true, name, -plus), onBattle: tellsItself };
  return {
    toBeHit: ({ self }) =>
      when(plusOfArmor(self) === 0 || conditionOn(self, 'shield-raised'), name, plusOfArmor(self) - plus),
    onBattle(game, bearing) {
      tellsItself(game, bearing);
      raiseShield(game, bearing, 1);
    },
    onTime: (game, bearing) => raiseShield(game, bearing, 2),
  };
}

export const strikesWith = ({ item }: Bearing, { weapon, ammunition }: Blow): boolean =>
  item !== undefined && (weapon?.id === item.id || ammunition?.id === item.id);

const CHAMPIONS: Readonly<Record<string, readonly [wielder: string, foe: string]>> = {
  'sword-2-holy': ['lawful', 'chaotic'],
  'sword-2-unholy': ['chaotic', 'lawful'],
};
const BANES: Readonly<Record<string, (foe: Creature) => boolean>> = {
  'sword-1-flametongue': ({ types }) => types.includes('cold') || types.includes('flammable'),
  'sword-1-frostbrand': ({ types }) => types.includes('fire'),
};

function isChampion({ self, effect }: Bearing, foe: Creature): boolean {
  const [wielder, enemy] = CHAMPIONS[effect.id] ?? [];
  return self.alignment === wielder && foe.alignment === enemy;
}

function weapon({ id, name, plus, adds, versus }: MagicWeapon): ItemHooks {
  const bonus = (bearing: Bearing, { target }: Blow): number => {
    if (isChampion(bearing, target)) return 4;
    return versus && isQuarry(target, bearing.item?.nature?.quarry ?? versus[1]) ? versus[0] : plus;
  };
  return {
    toHit: (bearing, blow) => when(strikesWith(bearing, blow) && adds !== 'damage', name, bonus(bearing, blow)),
    damageBonus(bearing, blow) {
      if (!strikesWith(bearing, blow) || adds === 'attack' || bearing.item?.gear === 'hand-axe') return undefined;
      return when(true, name, BANES[id]?.(blow.target) ? 3 : bonus(bearing, blow));
    },
    onAttack(game, bearing, blow) {
      if (strikesWith(bearing, blow)) tellsItself(game, bearing);
    },
  };
}

const SPECIAL: Readonly<Record<string, (usual: ItemHooks) => ItemHooks>> = {
  'war-hammer-3': (usual) => ({
    onTime(game, { self, item }) {
      const { battle } = game.state;
      if (self.kind !== 'dwarf' || !item || !battle?.dropped.includes(item.id)) return;
      battle.dropped = battle.dropped.filter((id) => id !== item.id);
      equip(game, self, item);
    },
    damageDice: (bearing, blow) =>
      bearing.self.kind === 'dwarf' && strikesWith(bearing, blow)
        ? { dice: 2, plus: blow.target.types.includes('giant') ? 3 : 0 }
        : undefined,
    damageBonus: (bearing, blow) => (bearing.self.kind === 'dwarf' ? undefined : usual.damageBonus?.(bearing, blow)),
  }),
  'sword-2-cursed': (usual) => ({
    flags: ['stuck-fast'],
    onEquipped(game, bearing) {
      if (bearing.item) reveal(game, bearing.self, bearing.item);
      usual.onEquipped?.(game, bearing);
    },
  }),
  'sword-1-flametongue': () => ({ light: 15 }),
  'sword-1-frostbrand': () => ({ light: 10 }),
  'sword-2-holy': () => ({ turnsSpells: isChampion }),
  'sword-2-unholy': () => ({ turnsSpells: isChampion }),
  'sword-2-vorpal': (usual) => ({
    onHit(game, bearing, blow, roll) {
      const { self } = bearing;
      const { target } = blow;
      const keen = strikesWith(bearing, blow) && self.alignment === 'neutral' && (roll.margin >= 4 || roll.face === 20);
      if (
        keen &&
        isAlive(target) &&
        target.types.includes('man-type') &&
        !isShielded(game, target) &&
        !savingThrow(game, target, { save: 'wands', by: self })
      ) {
        slay(game, target, { cause: 'a vorpal sword', by: self, blow });
      }
      usual.onHit?.(game, bearing, blow, roll);
    },
  }),
};

const special = (id: string, usual: ItemHooks): [string, ItemHooks] => [id, { ...usual, ...SPECIAL[id]?.(usual) }];

export const ARMS_HOOKS: Readonly<Record<string, ItemHooks>> = Object.fromEntries([
  ...entriesOf(ARMOR)
    .flat()
    .map(({ id, name, plus = 0, forms }) => special(id, armor(name, plus, forms.includes('shield')))),
  // Arrows and hurled weapons strike straight from the pack.
  ...entriesOf(WEAPONS).map((row) => special(row.id, { ...weapon(row), whileCarried: true })),
  ...entriesOf(SWORDS).map((row) => special(row.id, { ...weapon(row), ...livingSword })),
]);
