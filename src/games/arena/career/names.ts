import type { Random } from '../../../core/dice/dice.ts';

const HUMAN = 'Aldric Brenna Cassia Dagmar Edda Gaius Hakon Ilse Jorund Livia Marek Nasira Orsolya Priscus Quill Runa';
const MORE_HUMAN = 'Sabra Tancred Ulfa Varro Wenna Xanthe Yorick Zoran Bashir Corvin Thyra Idris Maeve Osric';

/** By race or monster. */
const NAMES: Readonly<Record<string, string>> = {
  elf: 'Aerin Caelith Faelan Ilyra Lethiel Sylvar Thessaly Vaelis',
  dwarf: 'Borrak Dunna Grimhild Harbek Korrin Orla Stannick Thrudi',
  halfling: 'Bramble Corky Dilly Fennel Nib Posy Tolly Wicket',
  orc: 'Drusk Gharza Karg Mogra Ruzk Skarn Urzog Vrakka',
  goblin: 'Fizzik Grib Nixa Rattle Skeeve Snik Wort Yik',
  hobgoblin: 'Blug Dreg Gunk Hobb Mudge Scrag Slub Tusker',
  wolf: 'Ashpelt Frostfang Greyshank Nightjaw Rimetooth Sleet',
  bear: 'Bruin Honeymaw Ironpaw Rumble Stumpclaw Thunderhide',
  'giant-snake': 'Coil Emerald Lash Sliver Whisper Widowmaker',
  gargoyle: 'Belfry Cornice Flint Gutterwing Slate Spire',
  giant: 'Cragg Hrolm Longshanks Millstone Oakbreaker Tor',
};

/** By rank of danger. */
const EPITHETS = [
  ['the Green', 'the Unready', 'the Hopeful', 'the Loud', 'the Debtor', 'Half-Pay', 'the Younger', 'the Untried'],
  ['the Steady', 'the Scarred', 'of the Marches', 'the Red', 'Nine-Fingers', 'the Quiet', 'the Exile', 'the Grim'],
  ['the Butcher', 'the Unbeaten', 'Skull-Taker', 'the Merciless', 'the Terrible', 'Crowfeeder', 'the Laurelled'],
];

export function givenNameFor(kind: string, dice: Random): string {
  return dice.pick((NAMES[kind] ?? `${HUMAN} ${MORE_HUMAN}`).split(' '));
}

export function epithetFor(rank: number, dice: Random): string {
  return dice.pick(EPITHETS[rank] ?? ['the Nameless']);
}
