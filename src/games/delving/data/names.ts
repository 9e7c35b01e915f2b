import type { Random } from '../../../core/dice/dice.ts';
import type { Race } from '../model/creature.ts';

const NAMES: Readonly<Record<Race, readonly string[]>> = {
  human:
    'Aldith Anselm Baldwin Bertrade Cedric Corwen Drusa Edric Elspeth Emmot Fulk Gisela Godwin Hawise Hamo Idony Ivo Jocelin Kenelm Lettice Mabel Maud Merrick Nesta Odo Osric Pagan Petra Quill Rainald Rohese Sabeth Sewell Tancred Tibby Ulric Wymond Ysolt'.split(
      ' ',
    ),
  elf: 'Aelith Caerin Eluned Faelar Ilvane Liriel Maelis Naeryn Sylvar Thessaly Vaelen Ylsa'.split(' '),
  dwarf: 'Bruni Dagna Dorn Gudrun Hakon Hilda Ketil Orm Ragna Skeld Thyra Vigdis'.split(' '),
  halfling: 'Bramble Clover Dob Fennel Hob Marigold Nib Pim Posy Sorrel Tansy Wick'.split(' '),
};

/** One that is not taken, while any is left. */
export function pickName(random: Random, race: Race, taken: readonly string[] = []): string {
  const free = NAMES[race].filter((name) => !taken.includes(name));
  return random.pick(free.length > 0 ? free : NAMES[race]);
}
