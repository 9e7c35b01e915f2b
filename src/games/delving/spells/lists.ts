/** Tables 1.22 and 1.23: which spells each kind of caster has, by spell level. */

export const SPELL_LISTS = ['magic-user', 'cleric', 'anti-cleric'] as const;
export type SpellList = (typeof SPELL_LISTS)[number];

/** A reversible spell is written `proper/reverse`. */
const CLERIC = [
  'cure-light-wounds/cause-light-wounds detect-evil detect-magic light/darkness protection-from-evil/protection-from-good purify-food-and-drink/putrefy-food-and-drink',
  'bless/bane continuous-light/continuous-darkness find-traps hold-person remove-disease/cause-disease speak-with-animals',
  'circle-of-protection-from-evil/circle-of-protection-from-good cure-serious-wounds/cause-serious-wounds enervate-dead/animate-dead locate-object remove-curse/bestow-curse speak-with-dead',
  'control-water create-food-and-drink/destroy-food-and-drink cure-critical-wounds/cause-critical-wounds hold-monster neutralize-poison/poison speak-with-plants',
  'commune dispel-evil/dispel-good insect-plague quest raise-dead/finger-of-death true-seeing',
];
const MAGIC_USER = [
  'alter-self charm-person color-spray comprehend-languages detect-magic fog-wall gazeback hold-portal light protection-from-evil read-magic sleep',
  'continuous-light darkvision detect-invisibility invisibility knock levitate locate-object phantasm protection-from-missiles sixth-sense web witch-lock',
  'circle-of-invisibility circle-of-protection-from-evil clairvoyance dispel-magic fireball fly haste hold-person lightning-bolt plant-growth slow water-breathing',
  'animal-growth animate-dead charm-monster confusion dimension-door fear hallucinatory-terrain polymorph remove-curse wall-of-fire wall-of-ice witch-eye',
  'baleful-polymorph cloudkill contact-other-plane feeblemind hold-monster invoke-elemental magic-jar passwall telekinesis teleport transmute-rock-to-mud/transmute-mud-to-rock wall-of-stone',
  'anti-magic-shield control-water control-weather disintegrate geas invoke-stalker move-earth project-image reincarnate slaying-spell stone-to-flesh/flesh-to-stone wall-of-iron',
];

const formsIn = (levels: readonly string[]): string[][][] =>
  levels.map((level) => level.split(' ').map((spell) => spell.split('/')));

/** Spell ids, by list and then by spell level less one. A magic-user's reverse is a spell of its own. */
export const SPELLS_BY_LEVEL: Readonly<Record<SpellList, readonly (readonly string[])[]>> = {
  'magic-user': formsIn(MAGIC_USER).map((level) => level.flat()),
  cleric: formsIn(CLERIC).map((level) => level.flatMap((forms) => forms.slice(0, 1))),
  'anti-cleric': formsIn(CLERIC).map((level) => level.flatMap((forms) => forms.slice(-1))),
};

/** The proper form of each reversed spell. */
export const REVERSE_OF: ReadonlyMap<string, string> = new Map(
  formsIn([...CLERIC, ...MAGIC_USER])
    .flat()
    .flatMap(([proper, reverse]) => (proper && reverse ? [[reverse, proper] as const] : [])),
);

export const SPELL_IDS: readonly string[] = [...new Set(Object.values(SPELLS_BY_LEVEL).flat(2))];

/** 0 if the list lacks it. */
export function spellLevel(list: SpellList, id: string): number {
  return SPELLS_BY_LEVEL[list].findIndex((level) => level.includes(id)) + 1;
}

/** Tables 1.9 and 1.12: the first experience level with a slot of each spell level. */
const FIRST_CAST = { 'magic-user': [1, 3, 5, 7, 9, 11], cleric: [2, 4, 6, 7, 8] };

export function leastCasterLevel(list: SpellList, id: string, level = spellLevel(list, id)): number {
  return FIRST_CAST[list === 'magic-user' ? list : 'cleric'][level - 1] ?? 1;
}

const SMALL_WORDS = new Set(['and', 'from', 'of', 'to', 'with']);

export function spellName(id: string): string {
  const words = id
    .split('-')
    .map((word) => (SMALL_WORDS.has(word) ? word : word.charAt(0).toUpperCase() + word.slice(1)));
  return words
    .join(' ')
    .replace(/(Anti|X) /, '$1-')
    .replace('Giants', 'Giant’s');
}
