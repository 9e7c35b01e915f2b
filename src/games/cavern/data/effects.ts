/** What potions, spells and prayers leave on a model for a while. */
import { toId } from '../../../core/names.ts';
import { isUndead } from './attributes.ts';
import { byId, type Trait } from './traits.ts';

const effect = (name: string, text: string, hooks: Partial<Trait>): Trait => ({
  id: toId(name),
  name,
  text,
  points: 0,
  ...hooks,
});

// prettier-ignore
export const EFFECTS = byId<Trait>([
  effect('Emboldened', 'Fearless.', { proofAgainst: ['fear'] }),
  effect('Toughness', 'Ignores shaken results.', { shrugs: () => 1 }),
  effect('Swiftness', 'Moves twice as far.', { speedTimes: 2 }),
  effect('Strength', '+2 MEL.', { adds: { melee: 2 } }),
  effect('Arrow Turning', 'Unharmed by ranged attacks that are not magical.', { proofAgainst: ['missiles'] }),
  effect('Fortified', '+2 FOR.', { adds: { fortitude: 2 } }),
  effect('Shadowed', 'Has Stealth.', { grants: 'stealth' }),
  effect('Anointed', '+3 in melee against the undead.', { adds: { melee: ({ foe }) => (isUndead(foe) ? 3 : 0) } }),
  effect('Iron Will', 'Passes every bravery roll.', { passesBravery: true }),
  effect('Warded', 'Makes fortitude rolls on the better of two dice.', { extraDie: { fortitude: true } }),
  effect('Holy Aura', 'Fearsome to the undead.', { frightens: isUndead }),
  effect('Puppet', 'Obeys the other side.', {}),
]);
