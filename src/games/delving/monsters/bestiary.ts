/** Every kind of monster, by id. */
import { must } from '../../../core/errors.ts';
import { toId } from '../../../core/names.ts';
import type { Alignment } from '../model/creature.ts';
import { DESCRIPTIONS } from './descriptions.ts';
import { DRAGONS } from './dragons.ts';
import { readHitDice, type Species, trait } from './species.ts';
import { SUMMARY_OF_MONSTERS } from './table.ts';

const ALIGNMENT: Readonly<Record<string, Alignment>> = { L: 'lawful', N: 'neutral', C: 'chaotic' };

function readRow(row: string): Species {
  const cells = row.split('|').map((cell) => (cell.trim() === '.' ? undefined : cell.trim()));
  const [name = '', appearing, inLair, armorClass, moves = '', hitDice = '', nearby, treasureType] = cells;
  const [alignments = '', damage = '1-6', typeList = ''] = cells.slice(8);
  const id = toId(name);
  const description = DESCRIPTIONS[id];
  const types = typeList.split(' ');
  const lifeless = ['undead', 'mindless', 'elemental'].some((type) => types.includes(type));
  return {
    ...description,
    id,
    name,
    appearing,
    inLair,
    armorClass: Number(armorClass),
    moves: moves.split('/').map(Number),
    ...readHitDice(hitDice),
    lairNearby: Number(nearby ?? 0),
    treasureType,
    alignments: [...alignments].map((letter) => must(ALIGNMENT[letter])),
    damage,
    types: types.includes('giant') ? [...types, 'clumsy'] : types,
    traits: [...(description?.traits ?? []), ...(lifeless ? [trait('unliving')] : [])],
  };
}

/** Elementals come in three sizes: `air-elemental`, `air-elemental-12-hd` and `air-elemental-16-hd`. */
function withSizes(species: Species): Species[] {
  if (!species.types.includes('elemental')) return [species];
  const larger = [12, 16].map((dice) => ({
    ...species,
    id: `${species.id}-${dice}-hd`,
    name: `${dice === 12 ? 'Great' : 'Elder'} ${species.name.toLowerCase()}`,
    hitDice: { dice, plus: 0 },
  }));
  return [species, ...larger];
}

export const BESTIARY: readonly Species[] = [
  ...SUMMARY_OF_MONSTERS.trim().split('\n').map(readRow).flatMap(withSizes),
  ...DRAGONS,
];

const BY_ID = new Map(BESTIARY.map((species) => [species.id, species]));

export function findSpecies(id: string): Species | undefined {
  return BY_ID.get(id);
}

export function speciesOf(id: string): Species {
  return must(BY_ID.get(id), `a monster called "${id}"`);
}
