/** Every rule of the character module that a figure breaks. */
import { withArticle } from '../../../../../core/words.ts';
import { BODY_KEYS } from '../../../setup/body.ts';
import type { Outfit } from '../../../setup/sheet.ts';
import { isStaff } from '../data/arms.ts';
import { MOST_ENCHANTMENT } from '../data/items.ts';
import { loreOf } from '../data/spell-list.ts';
import { type Talent, talentNamed } from '../data/talents.ts';
import { canCarry, holdRefusal, wieldRefusal } from '../hands.ts';
import { attributesOf, attributeTotal, type Character, isWizard, peopleOf, possessionsOf } from './document.ts';
import { bearerOf, bearersOf, strengthOf } from './outfit.ts';
import { itemOf, overspending } from './purse.ts';

export interface Fault {
  readonly key: keyof Character;
  readonly message: string;
}

const MOST_ST = 30;
const WIZARDS_ARMOR = ['cloth', 'leather'];

export function pointsAllowed(character: Character): number {
  return (character.points ?? peopleOf(character).points) + (character.advances ?? 0);
}

/** A wizard pays double. */
export function talentCost(character: Character, { cost, discount }: Talent): number {
  const price = discount && character.talents?.includes(discount.talent) ? discount.cost : cost;
  return isWizard(character) ? 2 * price : price;
}

function talentsLearned({ talents = [], languages = [] }: Character): Talent[] {
  const unlisted = Math.max(0, languages.length - talents.filter((id) => id === 'languages').length);
  return [...talents, ...Array<string>(unlisted).fill('languages')].flatMap((id) => talentNamed(id) ?? []);
}

/** Spells and talents share one IQ. */
export function iqSpent(character: Character): number {
  const spells = character.spells?.length ?? 0;
  return talentsLearned(character).reduce((sum, talent) => sum + talentCost(character, talent), spells);
}

/** Why a character cannot have a talent, apart from what it costs. */
export function* talentRefusals(character: Character, talent: Talent, { sheet }: Outfit): Generator<string> {
  const { st, dx, iq } = attributesOf(character);
  const { name, needs = {} } = talent;
  const armored = dx + Math.min(0, (sheet.armor?.dx ?? 0) + (sheet.brawn ?? 0));
  if (isWizard(character) && talent.kind !== 'other') yield `A wizard cannot learn ${name}.`;
  if (talent.iq > iq) yield `${name} needs IQ ${talent.iq}; this figure has ${iq}.`;
  if (needs.st && needs.st > st) yield `${name} needs ST ${needs.st}; this figure has ${st}.`;
  if (needs.adjDx && needs.adjDx > armored)
    yield `${name} needs DX ${needs.adjDx} in armor; this figure has ${armored}.`;
  if (needs.talent && !character.talents?.includes(needs.talent)) {
    yield `${name} needs the ${talentNamed(needs.talent)?.name} talent.`;
  }
}

function* attributeFaults(character: Character): Generator<Fault> {
  const people = peopleOf(character);
  const attributes = attributesOf(character);
  const kind = withArticle(people.name.toLowerCase());
  const least = { st: people.leastSt, dx: people.leastDx, iq: people.leastIq };
  for (const key of ['st', 'dx', 'iq'] as const) {
    if (attributes[key] >= least[key]) continue;
    yield { key, message: `The ${key.toUpperCase()} of ${kind} is at least ${least[key]}.` };
  }
  if (attributes.st > MOST_ST) yield { key: 'st', message: `The ST of ${kind} is at most ${MOST_ST}.` };
  const [spent, allowed] = [attributeTotal(character), pointsAllowed(character)];
  if (spent > allowed) {
    yield { key: 'st', message: `ST, DX and IQ add up to ${spent}, but this figure has only ${allowed} points.` };
  }
}

function* learningFaults(character: Character, outfit: Outfit): Generator<Fault> {
  const { iq } = attributesOf(character);
  const { spells = [], talents = [] } = character;
  for (const talent of new Set(talentsLearned(character))) {
    for (const message of talentRefusals(character, talent, outfit)) yield { key: 'talents', message };
  }
  for (const lore of spells.flatMap((id) => loreOf(id) ?? [])) {
    if (lore.iq > iq) yield { key: 'spells', message: `${lore.name} needs IQ ${lore.iq}; this figure has ${iq}.` };
  }
  for (const [key, ids] of [['spells', spells] as const, ['talents', talents] as const]) {
    const twice = ids.find((id, place) => id !== 'languages' && ids.indexOf(id) < place);
    if (twice) yield { key, message: `"${twice}" is listed twice.` };
  }
  if (character.wizard === false && spells.length > 0) yield { key: 'spells', message: 'Only a wizard knows spells.' };
  const spent = iqSpent(character);
  if (spent <= iq) return;
  const what = isWizard(character) ? 'Its spells, and its talents at double cost,' : 'Its talents';
  yield { key: spells.length > 0 ? 'spells' : 'talents', message: `${what} take ${spent} IQ; this figure has ${iq}.` };
}

function* gearFaults(character: Character, outfit: Outfit): Generator<Fault> {
  const { sheet, ready, slung } = outfit;
  if (sheet.armor && !sheet.usesGear) yield { key: 'armor', message: 'This creature cannot wear armor.' };
  if (sheet.armor && sheet.isWizard && !WIZARDS_ARMOR.includes(sheet.armor.id)) {
    yield { key: 'armor', message: 'A wizard can wear only cloth or leather.' };
  }
  for (const key of ['ready', 'slung'] as const) {
    if (!sheet.usesGear && outfit[key].length > 0) yield { key, message: 'This creature cannot use weapons.' };
    for (const gear of outfit[key]) {
      const lacksSpell = isStaff(gear) && sheet.isWizard && !character.spells?.includes(gear.id);
      const refusal = lacksSpell ? 'needs the spell of that name' : wieldRefusal(sheet, gear);
      if (refusal) yield { key, message: `The ${gear.name.toLowerCase()} ${refusal}.` };
    }
  }
  if (canCarry(sheet, [...ready, ...slung])) return;
  yield { key: 'slung', message: 'A figure carries two weapons or shields, or three if none needs both hands.' };
}

function* itemFaults(character: Character): Generator<Fault> {
  const items = possessionsOf(character).map(itemOf);
  for (const item of new Set(items)) {
    const doses = items.filter((other) => other === item).length;
    if (item.price === null)
      yield { key: 'items', message: `The ${item.name.toLowerCase()} cannot be bought or made.` };
    if (doses > (item.most ?? doses)) yield { key: 'items', message: `${item.name} works up to ${item.most} at once.` };
  }
  const message = overspending(character);
  if (message) yield { key: 'items', message };
}

/** Faults that even `custom` does not excuse, since the figure could not be played as it is written. */
function* nonsense(character: Character, { sheet, ready, slung }: Outfit): Generator<Fault> {
  if (character.monster && character.race) yield { key: 'race', message: 'Give a race or a monster, not both.' };
  for (const key of character.monster ? [] : (['st', 'dx'] as const)) {
    if (character[key] === undefined) yield { key, message: `A figure needs "${key}", unless it is a monster.` };
  }
  for (const key of character.monster ? [] : BODY_KEYS) {
    if (character[key] !== undefined) yield { key, message: `Only a monster can be given "${key}".` };
  }
  if (sheet.st < 2) yield { key: 'st', message: 'A figure with ST 1 is unconscious.' };
  const message = holdRefusal(sheet, ready);
  if (message) yield { key: 'ready', message };
  const gear = [...(sheet.armor ? [sheet.armor] : []), ...ready, ...slung];
  const enchanted = new Set<number>();
  for (const possession of possessionsOf(character)) {
    const item = itemOf(possession);
    const place = bearerOf(possession, gear);
    if (bearersOf(item) && place < 0) yield { key: 'items', message: `${item.name}: it has nothing to put this on.` };
    if (item.kind !== 'enchantment') continue;
    if (strengthOf(possession) > MOST_ENCHANTMENT || (place >= 0 && enchanted.has(place))) {
      yield { key: 'items', message: `A thing takes one enchantment, of at most +${MOST_ENCHANTMENT} in all.` };
    }
    enchanted.add(place);
  }
}

export function faultsOf(character: Character, outfit: Outfit): Fault[] {
  const faults = [...nonsense(character, outfit)];
  if (character.custom) return faults;
  if (!character.monster) faults.push(...attributeFaults(character));
  return [...faults, ...learningFaults(character, outfit), ...gearFaults(character, outfit), ...itemFaults(character)];
}
