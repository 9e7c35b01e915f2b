/** Rings, staves in melee and the miscellany: what they do by being worn, held or carried. */
import { survivesShock } from '../../characters/advancement.ts';
import { heal, isImmune, slay } from '../../combat/harm.ts';
import type { Source } from '../../combat/hooks.ts';
import { when } from '../../combat/modifiers.ts';
import { itemSavingThrow } from '../../combat/saves.ts';
import { isAlive, levelIn } from '../../model/creature.ts';
import { addCondition, type Bearing, type Hooks } from '../../model/effect.ts';
import { hurl } from '../../monsters/traits/powers.ts';
import { conditionOn, enchant, lift, marvel, turnsPassed } from '../../spells/casting.ts';
import { ALOFT } from '../../spells/families/matter.ts';
import { isLiving } from '../../spells/families/mind.ts';
import { showsItself } from '../../spells/families/senses.ts';
import { paceHooks } from '../../spells/families/wards.ts';
import { conditionId } from '../../spells/power.ts';
import type { Game } from '../../state.ts';
import { strikesWith } from './arms.ts';
import { type ItemHooks, tellsItself } from './record.ts';

export const FIRE_RESISTANCE: ItemHooks = {
  saveBonus: (_, { element }) => when(element === 'fire', 'Resistance to fire', 2),
  damageTaken(_, damage, { element, magical, by, dice }: Source) {
    if (element !== 'fire') return damage;
    const ordinary = !magical && (!by || by.types.includes('man-type'));
    return ordinary ? 0 : Math.max(0, damage - (dice ?? Math.floor(damage / 3.5)));
  },
};

export const GIANT_STRENGTH: ItemHooks = {
  flags: ['mighty'],
  ability: (_, ability, score) => (ability === 'strength' ? 18 : score),
  damageDice: (_, { missile, ammunition }) => (missile && ammunition ? undefined : { dice: 2, plus: 0 }),
  power: {
    name: 'Hurl a rock',
    reach: () => 20,
    missile: true,
    affects: () => true,
    wanted: () => false,
    perform: (game, { self }, target) => hurl(game, self, target, 'Rock', '2-12'),
  },
};

function veil({ state }: Game, { self, item }: Bearing, atOnce = false): void {
  if (item && (atOnce || !state.battle)) addCondition(self, { id: conditionId('veiled'), data: { item: item.id } });
}

/** It hides its wearer again after each fight. */
const VEILING: ItemHooks = {
  onEquipped: veil,
  onTime: (game, bearing) => veil(game, bearing),
  onBattle: (game, bearing) => veil(game, bearing, true),
};

function dropVeil(game: Game, { self, effect }: Bearing): void {
  if (!self.items.some(({ id, inUse }) => inUse && id === effect.data?.item)) lift(game, self, 'veiled');
}

/** One blow in six is aimed at the head. */
const HELM: ItemHooks = {
  onStruck(game, { self, item }) {
    if (item && game.play.dice.roll(1, 6, { why: 'for the helm', secret: true }).total === 1)
      itemSavingThrow(game, self, item);
  },
};

const FLIGHT: ItemHooks = { flags: ['flying'], speed: (_, inches) => Math.max(inches, 24), ...ALOFT };
const SMITING: ItemHooks = {
  damageDice: (bearing, blow) => (strikesWith(bearing, blow) ? { dice: 2, plus: 0 } : undefined),
};
const STAFF: ItemHooks = {
  onAttack(game, bearing, blow) {
    if (strikesWith(bearing, blow)) tellsItself(game, bearing);
  },
};

function spendCharge({ item }: Bearing): boolean {
  if (!item?.nature?.charges) return false;
  item.nature.charges--;
  return true;
}

const FATAL_AGE = 60;

export const WORN_HOOKS: Readonly<Record<string, ItemHooks>> = {
  'ring-of-darkvision': { flags: ['darkvision'] },
  'ring-of-invisibility': VEILING,
  'ring-of-protection': {
    saveBonus: () => when(true, 'Ring of protection', 2),
    toBeHit: () => when(true, 'Ring of protection', -2),
  },
  'ring-of-regeneration': {
    flags: ['regenerates'],
    onTime: (game, { self }, minutes) => void heal(self, turnsPassed(game, minutes)),
    cheatsDeath(game, { self }, { element }) {
      if (element === 'fire' || element === 'acid' || !survivesShock(game, self)) return false;
      self.hp = 1;
      enchant({ game, caster: self, level: 0 }, self, 'knitting', 10);
      return true;
    },
  },
  'ring-of-resistance-to-fire': FIRE_RESISTANCE,
  'ring-of-spell-turning': { turnsSpells: () => true },
  'ring-of-water-walking': { flags: ['walks-on-water', 'breathes-water'] },
  'ring-of-weariness': {
    ...paceHooks('slowed'),
    flags: ['slowed', 'stuck-fast'],
    ability: (_, ability, score) => (ability === 'strength' ? Math.ceil(score / 2) : score),
  },
  'amulet-of-proof-against-detection': { flags: ['undetectable'] },
  'bag-of-holding': { whileCarried: true, holds: 450, onTaken: tellsItself },
  'boots-of-elvenkind': { flags: ['silent'] },
  'boots-of-levitation': { flags: ['levitating'], ...ALOFT },
  'boots-of-speed': { speed: (_, inches) => inches * 2 },
  'boots-of-striding-and-springing': { flags: ['tireless', 'leaping'] },
  'cloak-of-displacement': {
    saveBonus: (_, { save }) => when(save === 'wands', 'Displacement', 2),
    toBeHit: () => when(true, 'Displacement', -2),
  },
  'cloak-of-elvenkind': VEILING,
  'flying-broomstick': {
    ...FLIGHT,
    onEquipped(game, { self, item }) {
      if (levelIn(self, 'magic-user') > 0) return;
      delete item?.inUse;
      marvel(game, undefined, 'It will fly only for a magic-user.');
    },
  },
  'flying-carpet': FLIGHT,
  'gauntlets-of-ogre-power': {
    flags: ['mighty'],
    damageBonus: (_, { missile }) => when(!missile, 'Ogre power', 2),
  },
  'girdle-of-giants-might': GIANT_STRENGTH,
  'helm-of-alignment-change': {
    ...HELM,
    onEquipped(game, { self }) {
      if (conditionOn(self, 'converted')) return;
      const toLaw =
        self.alignment === 'neutral'
          ? game.play.dice.roll(1, 2, { why: 'for the helm' }).total === 1
          : self.alignment === 'chaotic';
      const [was, now] = [self.alignment, toLaw ? 'lawful' : 'chaotic'] as const;
      self.alignment = now;
      self.languages = self.languages.map((tongue) => (tongue === was ? now : tongue));
      addCondition(self, { id: conditionId('converted'), data: { was } });
      marvel(game, self, `is now ${now}, and glad of it.`);
    },
  },
  'helm-of-comprehending-languages-and-magic': { ...HELM, flags: ['reads-languages', 'reads-magic'] },
  'helm-of-telepathy': { ...HELM, flags: ['senses-creatures'] },
  'helm-of-teleportation': HELM,

  'serpent-staff': {
    ...STAFF,
    toHit: (bearing, blow) => when(strikesWith(bearing, blow), 'Serpent staff', 1),
    damageBonus: (bearing, blow) => when(strikesWith(bearing, blow), 'Serpent staff', 1),
    onHit(game, bearing, blow) {
      const { self } = bearing;
      const { target } = blow;
      const fits = isAlive(target) && !target.types.includes('large') && !conditionOn(target, 'coiled');
      if (!strikesWith(bearing, blow) || !fits || levelIn(self, 'cleric') === 0 || !spendCharge(bearing)) return;
      enchant(
        { game, caster: self, level: 8 },
        target,
        'coiled',
        1 + game.play.dice.roll(1, 4, { why: 'for the serpents' }).total,
      );
    },
  },
  'staff-of-power': { ...STAFF, ...SMITING },
  'staff-of-smiting': { ...STAFF, ...SMITING },
  'staff-of-sorcery': { ...STAFF, ...SMITING },
  'staff-of-wasting': {
    ...STAFF,
    onHit(game, bearing, blow) {
      const { self } = bearing;
      const { target } = blow;
      const ageless =
        !isLiving(target) || target.kind === 'elf' || target.types.includes('dragon') || isImmune(target, 'magic');
      if (!strikesWith(bearing, blow) || !isAlive(target) || ageless || !spendCharge(bearing)) return;
      target.aged = (target.aged ?? 0) + 10;
      if (target.aged >= FATAL_AGE) slay(game, target, { cause: 'old age', by: self });
      else enchant({ game, caster: self, level: 8 }, target, 'withered');
    },
  },
};

export const WORN_CONDITIONS: Readonly<Record<string, Hooks>> = {
  veiled: {
    name: 'Unseen',
    flags: ['invisible'],
    onAttack: (game, { self }) => showsItself(game, self, 'veiled'),
    onTime: dropVeil,
    onBattle: dropVeil,
  },
  knitting: { name: 'Down, but mending', flags: ['helpless', 'battle-only'] },
  converted: { name: 'Changed in alignment' },
  coiled: { name: 'Bound by serpents', flags: ['helpless', 'brief', 'battle-only'] },
  withered: {
    name: 'Withered by age',
    toHit: ({ self }) => when(true, 'Age', -Math.max(0, Math.floor((self.aged ?? 10) / 10))),
  },
};
