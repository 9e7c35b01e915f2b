/** Attributes (p. 15–16). Those with no hook open up an action or a rule of their own, which asks for them by id. */
import { toId } from '../../../core/names.ts';
import type { Model } from '../state.ts';
import { byId, type Moment, type Trait } from './traits.ts';

function attribute(name: string, points: number, text: string, hooks: Partial<Trait> = {}): Trait {
  return { id: toId(name), name, points, text, ...hooks };
}

function sizeOf({ sheet: { attributes } }: Model): number {
  return attributes.includes('huge') ? 2 : Number(attributes.includes('large'));
}

const towers = ({ self, foe }: Moment): number => Number(foe !== undefined && sizeOf(foe) < sizeOf(self));
const fromStealth = ({ self }: Moment): boolean => self.hidden;
const SWORDS = /sword$|^blade-of-defiance$|^sword-of-sureness$|^orc-undead-bane$/;

// prettier-ignore
export const ATTRIBUTES = byId<Trait>([
  attribute('Acrobat', 3, 'Leaves a melee freely, and avoids a sprung trap on an observation roll.'),
  attribute('Adept', 5, 'Casts and recites on the better of two dice.', { extraDie: { casting: true } }),
  attribute('Amphibious', 3, 'Is not slowed by water.', { proofAgainst: ['water'] }),
  attribute('Assassin', 5, 'Attacks from stealth on the better of two dice.', { extraDie: { melee: fromStealth, accuracy: fromStealth } }),
  attribute('Beast', 3, 'Uses no gear. Its damage rating is half its MEL, rounded up, and costs 3 points a step.'),
  attribute('Brute', 5, '+1 to the margin of a winning melee attack.', { adds: { margin: 1 } }),
  attribute('Champion', 6, 'Makes melee rolls on the better of two dice.', { extraDie: { melee: true } }),
  attribute('Devout', 0, 'Recites prayers, which cost 6 points each.'),
  attribute('Ethereal', 6, 'Drifts through walls, and is harmed only by spells, prayers and magic weapons.', { proofAgainst: ['weapons', 'water'] }),
  attribute('Fearless', 4, 'Ignores Fearsome enemies.', { proofAgainst: ['fear'] }),
  attribute('Fearsome', 6, 'Charging it takes a bravery roll, and so does standing up to its charge.', { frightens: () => true, proofAgainst: ['fear'] }),
  attribute('Ferocious', 3, 'A further +1 to its melee roll when it charges.', { adds: { melee: ({ charging }) => Number(charging === true) } }),
  attribute('Fire Breath', 6, 'Breathes a Rain of Svarog as a ranged attack that needs no roll to cast.'),
  attribute('Fly', 5, 'Moves over terrain and models. While aloft, only weapons that reach 14 squares can touch it.', { proofAgainst: ['water'] }),
  attribute('Frenzy', 3, '+2 SPE for a charge.', { adds: { charge: 2 } }),
  attribute('Glutton', 3, 'Having felled its prey, it feeds for 1d5 halves unless it passes a bravery roll.'),
  attribute('Huge', 4, '+1 in melee against anything smaller; shots at it get +1.', { adds: { melee: towers, shotAt: 1 } }),
  attribute('Hunter', 4, 'May make a full move and shoot.'),
  attribute('Indomitable', 6, 'Is shaken only by Icy Breath and Divine Radiance.', { shrugs: (shock) => (shock === 'dread' ? undefined : 1) }),
  attribute('Large', 3, '+1 in melee against anything smaller; shots at it get +1.', { adds: { melee: towers, shotAt: 1 } }),
  attribute('Leader I', 6, 'Lesser friends within 8 squares get +1 to bravery and Slow-witted rolls.', { leads: 8 }),
  attribute('Leader II', 4, 'Friends within 4 squares who are not leaders get +1 to bravery and Slow-witted rolls.', { leads: 4 }),
  attribute('Mage', 0, 'Casts spells, which cost 6 points each.'),
  attribute('Magic Resistance', 5, 'Ignores any spell, friendly or not, on a 6 or more.', { resistsMagic: 6 }),
  attribute('Marksman', 3, 'Shoots at long range without the penalty.'),
  attribute('Sharpshooter', 6, 'Shoots on the better of two dice.', { extraDie: { accuracy: true } }),
  attribute('Slow-witted', -3, 'Outside a melee, it loses its half on a roll of 1 or 2.'),
  attribute('Small', 2, 'Shots at it get −1.', { adds: { shotAt: -1 } }),
  attribute('Stealth', 6, 'Must be spotted before it is charged or targeted, and its victims defend as if shaken. It hides again by spending a half without attacking.'),
  attribute('Swordsman', 3, '+1 to fortitude in melee while holding a sword.', { adds: { fortitude: ({ self, melee }) => Number(melee === true && SWORDS.test(self.weapon)) } }),
  attribute('Tracker', 2, '+1 to observation rolls when searching.', { adds: { search: 1 } }),
  attribute('Undead', 1, 'Ignores venom and Fearsome enemies, but suffers from prayers and holy water.', { proofAgainst: ['fear', 'venom'] }),
  attribute('Venom', 4, 'A wound from it poisons for 1d5 turns, each of which costs 1 VIT on a roll of 1 or 2.'),
  attribute('Warrior Priest', 4, 'May cast or recite, and also charge and fight, in one half.'),
  attribute('Web', 3, 'As a ranged attack, shakes an enemy within 6 squares that fails an observation roll.'),
]);

export const ATTRIBUTE_ALIASES = { flying: 'fly', 'battle mage': 'warrior-priest', 'battle cleric': 'warrior-priest' };

export const isUndead = (model: Model | undefined): boolean => model?.sheet.attributes.includes('undead') === true;
