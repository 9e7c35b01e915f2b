/** What a magic sword's alignment, purpose and ego do to its wielder and its foes. */
import { abilityOf } from '../../characters/abilities.ts';
import { isStanding, lineOf, otherSide } from '../../combat/field.ts';
import { harm, heal, isImmune, slay } from '../../combat/harm.ts';
import { strike } from '../../combat/melee.ts';
import { savingThrow } from '../../combat/saves.ts';
import { placeRules } from '../../engine/game.ts';
import { ALIGNMENTS, type Creature, isAlive, levelIn, PARTY } from '../../model/creature.ts';
import type { Bearing, Hooks } from '../../model/effect.ts';
import { emptyHoard, type Item } from '../../model/item.ts';
import { conditionOn, enchant, marvel, turnsPassed } from '../../spells/casting.ts';
import type { Game } from '../../state.ts';
import { itemName, type Nature, reveal } from '../nature.ts';
import { isQuarry } from './quarry.ts';
import type { ItemHooks } from './record.ts';

function isPurposed({ mind, alignment }: Nature, foe: Creature): boolean {
  return (
    mind?.purpose !== undefined &&
    foe.alignment !== alignment &&
    foe.alignment !== 'neutral' &&
    isQuarry(foe, mind.purpose)
  );
}

/** Whether the sword gets its way. */
export function dominates(game: Game, wielder: Creature, { mind, alignment }: Nature): boolean {
  if (!mind || wielder.side !== PARTY || !isAlive(wielder)) return false;
  const dice = (count: number): number =>
    game.play.dice.roll(count, 6, { why: 'for mastery of the sword', secret: true }).total;
  let will = abilityOf(wielder, 'wisdom') + abilityOf(wielder, 'charisma') + levelIn(wielder, 'fighter');
  if (wielder.hp === wielder.maxHp) will += dice(1);
  else if (wielder.hp * 2 < wielder.maxHp) will -= dice(1);
  const lead = mind.intelligence + mind.ego + (alignment === wielder.alignment ? 0 : dice(2)) - will;
  return lead >= 6 || (lead > 0 && !savingThrow(game, wielder, { save: 'spells' }));
}

/** A sword that has its way at leisure rids itself of rivals, or failing that, wants jewels on its hilt. */
function makeDemands(game: Game, wielder: Creature, sword: Item): void {
  const { state } = game;
  const rivals = wielder.items.filter(
    (other) => other !== sword && other.gear === 'sword' && other.nature && !other.inUse,
  );
  const gold = Math.min(Math.floor(state.party.gold / 10), 50 * (sword.nature?.mind?.ego ?? 0));
  if (rivals.length > 0) {
    wielder.items = wielder.items.filter((other) => !rivals.includes(other));
    placeRules(state).leave?.(game, state.place, { ...emptyHoard(), items: rivals });
    return marvel(game, wielder, 'is mastered by the sword, and throws its rival away.');
  }
  state.party.gold -= gold;
  marvel(game, wielder, `is mastered by the sword, and pledges ${gold} gp to adorn it.`);
}

function takeUp(game: Game, { self, item }: Bearing): void {
  const nature = item?.nature;
  if (!item || !nature?.alignment || nature.data?.wielder === self.id) return;
  nature.data = { ...nature.data, wielder: self.id };
  reveal(game, self, item);
  const steps = Math.abs(ALIGNMENTS.indexOf(nature.alignment) - ALIGNMENTS.indexOf(self.alignment));
  if (steps > 0) {
    const { total, faces } = game.play.dice.roll(steps, 6, { why: 'for the sword’s anger' });
    harm(game, self, self.role === 'hero' ? total : Math.floor(total / 2), {
      cause: `the ${itemName(item).toLowerCase()}`,
      magical: true,
      faces,
    });
  }
  if (dominates(game, self, nature)) makeDemands(game, self, item);
}

function driveOn(game: Game, { self, item }: Bearing): void {
  if (!game.state.battle || !item?.nature || conditionOn(self, 'sword-ruled') || !dominates(game, self, item.nature))
    return;
  enchant({ game, caster: self, level: 0 }, self, 'sword-ruled');
}

const SWORD_HEALING = 6;

export const livingSword: ItemHooks = {
  onEquipped: takeUp,
  /** Any living sword in the party is jealous of a new one. */
  onTaken(game, { item }) {
    if (!item?.nature || item.nature.data?.envied) return;
    item.nature.data = { ...item.nature.data, envied: true };
    for (const wielder of lineOf(game.state, PARTY)) {
      const sword = wielder.items.find((other) => other !== item && other.inUse && other.nature?.mind);
      if (sword?.nature && dominates(game, wielder, sword.nature)) makeDemands(game, wielder, sword);
    }
  },
  onBattle(game, bearing) {
    const nature = bearing.item?.nature;
    if (
      nature &&
      lineOf(game.state, otherSide(bearing.self.side)).some((foe) => isStanding(foe) && isPurposed(nature, foe))
    )
      driveOn(game, bearing);
  },
  onHurt(game, bearing, damage) {
    const { hp, maxHp } = bearing.self;
    if (hp * 2 < maxHp && (hp + damage) * 2 >= maxHp) driveOn(game, bearing);
  },
  onHit(game, { self, item }, { weapon, target }) {
    const nature = item?.nature;
    if (!nature || weapon !== item || !isAlive(target) || !isPurposed(nature, target)) return;
    const [save, immunity] = (
      { lawful: ['paralysis', 'paralysis'], neutral: ['spells', 'charm'], chaotic: ['poison', 'magic'] } as const
    )[nature.alignment ?? 'neutral'];
    if (isImmune(target, immunity) || savingThrow(game, target, { save, by: self })) return;
    if (save === 'poison') slay(game, target, { cause: 'a purposed sword', by: self });
    else enchant({ game, caster: self, level: 8 }, target, save === 'spells' ? 'confused' : 'held', 12);
  },
  onTime(game, { self, item }, minutes) {
    const nature = item?.nature;
    if (!nature?.mind?.powers.includes('regeneration') || self.hp >= self.maxHp) return;
    const used = nature.used?.regeneration ?? 0;
    nature.used = {
      ...nature.used,
      regeneration: used + heal(self, Math.min(turnsPassed(game, minutes), SWORD_HEALING - used)),
    };
  },
};

export const SWORD_CONDITIONS: Readonly<Record<string, Hooks>> = {
  'shield-raised': { name: 'Shield raised', flags: ['battle-only'] },
  'sword-ruled': {
    name: 'Ruled by the sword',
    flags: ['battle-only', 'fearless', 'impetuous'],
    takesTurn(game, { self }) {
      const { battle } = game.state;
      if (battle?.intents[self.id]?.do === 'strike') return false;
      marvel(game, self, 'is driven on by the sword.');
      while (!strike(game, self, {}));
      return true;
    },
  },
};
