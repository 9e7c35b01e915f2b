/** What keeps a monster from harm, or brings it back. */
import { isSilver, plusOf } from '../../combat/arms.ts';
import { addCombatant } from '../../combat/battle.ts';
import { isSplash } from '../../combat/blows.ts';
import { tellDeed } from '../../combat/deeds.ts';
import { inMelee, fieldOf, lineOf, otherSide, standingOf } from '../../combat/field.ts';
import { heal, slay } from '../../combat/harm.ts';
import type { Source } from '../../combat/hooks.ts';
import { when } from '../../combat/modifiers.ts';
import { copyOf } from '../../engine/clone.ts';
import { isAlive, isManType, statureOf } from '../../model/creature.ts';
import { addCondition, has, type Hooks } from '../../model/effect.ts';
import { counted } from '../../../../core/words.ts';
import { conditionOf, lift, numberOf, poison, textOf, type Traits } from './kit.ts';

/** A weapon's blow, as against a flame or a splash. */
function weaponBlow({ blow, element }: Source): Source['blow'] {
  return element || isSplash(blow?.weapon) ? undefined : blow;
}

const PERILS = [
  'fire',
  'cold',
  'lightning',
  'acid',
  'poison',
  'sleep',
  'charm',
  'fear',
  'paralysis',
  'polymorph',
  'petrification',
];
const PROOFS = Object.fromEntries(
  PERILS.map((peril): [string, Hooks] => [
    `proof-against-${peril}`,
    { name: `Immune to ${peril}`, summary: `No ${peril} affects it.`, immunities: [peril] },
  ]),
);

const EDGED = /sword|axe|pole-arm|dagger/;
const MOST_PARTS = 8;
const TURNS_FELLED = 3;

export const DEFENSE_TRAITS: Traits = {
  ...PROOFS,
  unliving: {
    name: 'Unliving or mindless',
    summary: 'Untouched by sleep, poison, disease or level drain.',
    immunities: ['sleep', 'poison', 'disease', 'drain'],
  },
  'weapon-proof': {
    name: 'Proof against normal weapons',
    summary: 'Harmed only by magic weapons, by heroic types, and for some by silver.',
    flags: ['fears-silver', 'deadly'],
    damageTaken(bearing, damage, source) {
      const blow = weaponBlow(source);
      if (!blow) return damage;
      const axe = bearing.effect.data?.axes === true && blow.weapon?.gear.endsWith('axe');
      if (plusOf(blow) > 0) return axe ? damage : Math.ceil(damage * numberOf(bearing, 'magic', 1));
      // A hero's plain weapon does no better than a magic one.
      if (statureOf(blow.attacker) !== 'normal')
        return axe ? damage : Math.ceil(damage * Math.min(1, numberOf(bearing, 'magic', 1)));
      return isSilver(blow) ? Math.ceil(damage * numberOf(bearing, 'silver')) : 0;
    },
  },
  'missile-proof': {
    name: 'Proof against normal missiles',
    summary: 'Unharmed by the plain missiles of normal-types.',
    damageTaken(_, damage, source) {
      const blow = weaponBlow(source);
      return blow?.missile && plusOf(blow) === 0 && statureOf(blow.attacker) === 'normal' ? 0 : damage;
    },
  },
  'needs-magic-weapons': {
    name: 'Harmed only by magic weapons',
    summary: 'Nothing else hurts it, whoever strikes.',
    flags: ['deadly', 'formless'],
    damageTaken(bearing, damage, { blow, element, magical }) {
      if (!blow) return magical && !element ? damage : 0;
      return plusOf(blow) >= numberOf(bearing, 'plus') ? damage : 0;
    },
  },
  'harmed-only-by': {
    name: 'Proof against blows',
    summary: 'Harmed only by fire, and green slime also by cold. A torch will do.',
    flags: ['formless'],
    damageTaken: (bearing, damage, { element, blow }) =>
      textOf(bearing, 'elements').includes(element ?? (blow?.weapon?.nature?.id.includes('flame') ? 'fire' : 'blows'))
        ? damage
        : 0,
  },
  'spell-proof': { name: 'Proof against spells', summary: 'Harmful magic does not touch it.', immunities: ['magic'] },
  'resists-spells': {
    name: 'Resists spells',
    summary: 'Three spells in four fail against it.',
    flags: ['resists-spells'],
  },
  'spell-hardy': {
    name: 'Hardy against spells',
    summary: '+4 to save versus spells.',
    saveBonus: (_, { save }) => when(save === 'spells', 'Golden scales', 4),
  },
  tempered: {
    name: 'Tempered',
    summary: 'Some elements slow it for 3 turns, and some mend it.',
    absorbs(game, bearing, damage, { element }) {
      const { self } = bearing;
      if (element && textOf(bearing, 'heals').includes(element)) {
        tellDeed(game, 'regenerates', self, { detail: counted(heal(self, damage), 'hit point') });
      } else if (element && textOf(bearing, 'slows').includes(element)) {
        addCondition(self, { id: 'magic-slowed', minutes: 3 });
        tellDeed(game, 'slowed', self);
      } else return false;
      return true;
    },
  },
  'uneven-armor': {
    name: 'Uneven armor',
    summary: 'Its armor class differs for those who reach its flanks.',
    toBeHit: (bearing, { from }) => when(from, 'Its flank', numberOf(bearing, 'armorClass') - bearing.self.armorClass),
  },
  'serpent-body': {
    name: 'Man above, serpent below',
    summary: 'Armor class 5 to those who face it in melee, and otherwise 3.',
    toBeHit: (_, { from, missile }) => when(!from && !missile, 'Its upper body', 2),
  },
  unseen: { name: 'Invisible', summary: 'Attacks on it are at −4.', flags: ['invisible'] },
  'keen-senses': { name: 'Keen senses', summary: 'Senses the hidden and the invisible.', flags: ['sees-invisible'] },
  divides: {
    name: 'Divides',
    summary: 'Lightning and weapons (for a pudding, edged ones) split it in two, and do no harm.',
    flags: ['formless'],
    damageTaken({ effect }, damage, source) {
      const blow = weaponBlow(source);
      const cuts = blow && (!effect.data?.edged || EDGED.test(blow.weapon?.gear ?? ''));
      return cuts || source.element === 'lightning' ? 0 : damage;
    },
    absorbs(game, bearing, damage, source) {
      const { self } = bearing;
      const splits = DEFENSE_TRAITS.divides?.damageTaken?.(bearing, damage, source) === 0;
      const parts = lineOf(game.state, self.side).length;
      if (!splits || !game.state.battle || self.hp < 2 || self.hitDice.dice < 2 || parts >= MOST_PARTS) return false;
      const [hp, dice] = [Math.floor(self.hp / 2), Math.floor(self.hitDice.dice / 2)];
      const part = {
        ...copyOf(self),
        hp,
        maxHp: hp,
        hitDice: { dice, plus: 0 },
        name: `${self.name.replace(/ \d+$/, '')} ${parts + 1}`,
      };
      Object.assign(self, {
        hp: self.hp - hp,
        maxHp: self.maxHp - hp,
        hitDice: { dice: self.hitDice.dice - dice, plus: 0 },
      });
      delete part.entry;
      tellDeed(game, 'divides', self);
      addCombatant(game, part, self.side);
      return true;
    },
  },
  spores: {
    name: 'Spores',
    summary: 'When struck, half the time every man-type in melee with it must save versus poison or die.',
    flags: ['deadly'],
    onStruck(game, bearing, { missile }) {
      const { self } = bearing;
      if (missile || game.play.dice.roll(1, 6, { why: 'for the spores' }).total <= 3) return;
      tellDeed(game, 'spores', self);
      const near = standingOf(game.state, otherSide(self.side)).filter((each) => inMelee(fieldOf(game.state), each));
      for (const victim of near.filter(isManType)) poison(game, bearing, victim);
    },
  },
  regenerates: {
    name: 'Regeneration',
    summary: 'Regains hit points every turn. A troll begins three turns after it is hurt.',
    flags: ['deadly'],
    onTime(game, bearing, minutes) {
      const { self } = bearing;
      if (!isAlive(self) || self.hp >= self.maxHp || conditionOf(self, 'felled')) return;
      if (!conditionOf(self, 'knitting')) addCondition(self, { id: 'knitting', power: numberOf(bearing, 'after') });
      const wait = conditionOf(self, 'knitting');
      if (wait?.power && minutes <= wait.power) return void (wait.power -= minutes);
      const regained = heal(self, numberOf(bearing, 'points') * minutes);
      if (self.hp >= self.maxHp) lift(self, 'knitting');
      if (game.state.battle) tellDeed(game, 'regenerates', self, { detail: counted(regained, 'hit point') });
    },
  },
  knitting: { name: 'Regenerating' },
  'rises-again': {
    name: 'Rises again',
    summary: 'Felled by anything but fire or acid, it is up in 3 turns. Victors burn the remains.',
    cheatsDeath(game, { self }, { element }) {
      if (element === 'fire' || element === 'acid' || !game.state.battle) return false;
      self.hp = 0;
      addCondition(self, { id: 'felled', power: TURNS_FELLED });
      tellDeed(game, 'felled', self);
      return true;
    },
  },
  felled: {
    name: 'Felled',
    flags: ['helpless', 'battle-only'],
    onTime(game, { self, effect }) {
      effect.power = (effect.power ?? 0) - 1;
      if (effect.power >= 0 || !isAlive(self)) return;
      lift(self, 'felled');
      self.hp = Math.min(3, self.maxHp);
      tellDeed(game, 'rises', self);
    },
    afterBattle(game, { self }, won) {
      if (won) self.hp = 1;
      else slay(game, self, { cause: 'the fire that its foes build' });
    },
  },
  'turns-to-mist': {
    name: 'Turns to mist',
    summary: 'At 0 hit points it is not slain, but flees as a gas.',
    cheatsDeath(game, { self }) {
      Object.assign(self, { hp: 0, status: 'gone' });
      tellDeed(game, 'escapes', self, { detail: 'as a wisp of mist' });
      return true;
    },
  },
  'held-at-bay': {
    name: 'Held at bay',
    summary: 'Cannot attack one who holds up a cross, a mirror or garlic.',
    flags: ['shuns-wards'],
    balks: (_, { target }) => has(target, 'wards-vampires'),
  },
};
