/** A region's places, as its key and its gossips tell of them. */
import type { Random } from '../../../../core/dice/dice.ts';
import { counted, listed, withArticle } from '../../../../core/words.ts';
import type { Passage } from '../../../../core/write-up.ts';
import { makeCharacter, rollAbilities } from '../../characters/create.ts';
import { outfit } from '../../characters/roll.ts';
import type { Alignment } from '../../model/creature.ts';
import { isEmpty } from '../../model/item.ts';
import { lairHoard } from '../../monsters/lairs.ts';
import { amount } from '../../party/haul.ts';
import { outfitCaster } from '../../spells/use.ts';
import { type Land, type Landmark, type Person, type Stronghold, terrainName } from '../../world/index.ts';
import { magicLines, muster, musterLines, treasureText, troopsOf, troopText } from './troops.ts';

/** Enough for the best plain arms. */
const RETAINERS_PURSE = 200;
const PRIESTLY: Partial<Record<Person['calling'], Alignment>> = { cleric: 'lawful', 'anti-cleric': 'chaotic' };

function peopleLines(random: Random, people: readonly Person[], alignment: Alignment): string[] {
  const creatures = people.map(({ calling, level }) => {
    const careers = [{ class: calling === 'anti-cleric' ? 'cleric' : calling, level } as const];
    const person = makeCharacter(random, {
      ...{ name: calling, race: 'human', abilities: rollAbilities(random), careers },
      alignment: PRIESTLY[calling] ?? alignment,
    });
    outfitCaster(person);
    outfit(person, RETAINERS_PURSE);
    return person;
  });
  return troopsOf(creatures).map(troopText);
}

function strongholdLines(random: Random, { resident, entourage, attendants, soldiers }: Stronghold): string[] {
  const heroes = 'heroes' in entourage ? entourage.heroes : [];
  return [
    ...peopleLines(random, [resident, ...attendants, ...heroes], resident.alignment),
    ...('band' in entourage ? musterLines(muster(random, entourage.band)) : []),
    `Soldiers: ${soldiers.count} ${soldiers.kind}`,
  ];
}

const lordText = ({ resident: { name, alignment, calling } }: Stronghold): string =>
  `${name}, ${withArticle(`${alignment} ${calling}`)}`;

function passageOf(random: Random, place: Landmark): Omit<Passage, 'title'> {
  if (place.kind === 'stronghold')
    return { prose: `The seat of ${lordText(place)}.`, lines: strongholdLines(random, place) };
  if (place.kind === 'dungeon') {
    const lines = [`Below: roll a dungeon with its name for the seed, from level ${place.danger + 1} down`];
    return {
      prose: place.necropolis ? 'A city of the dead, with a dungeon under it.' : 'The way into a dungeon.',
      lines,
    };
  }
  if (place.kind === 'lair') {
    const hoard = lairHoard(random, place.band);
    const treasure = isEmpty(hoard) ? [] : [`Treasure: ${treasureText(hoard)}`, ...magicLines([hoard])];
    return {
      prose: `The lair of ${bandText(place.band)}.`,
      lines: [...musterLines(muster(random, place.band)), ...treasure],
    };
  }
  const sort = place.port ? 'port' : place.kind;
  return { prose: `A ${sort} of ${amount(place.people)} people, led by ${place.elder}.`, lines: [] };
}

const bandText = ({ name, count }: { name: string; count: number }): string => (count === 1 ? withArticle(name) : name);

export function placePassage(random: Random, land: Land, place: Landmark): Passage {
  const { prose, lines } = passageOf(random, place);
  const ways = [land.river.length > 0 && (land.ford ? 'a ford' : 'a river'), land.trail.length > 0 && 'a trail'];
  const near = listed(ways.filter((way) => way !== false));
  return { title: place.name, prose: `${prose} ${terrainName(land)}${near && `, with ${near}`}.`, lines };
}

/** What is said of a place that lies so many miles that way. Nobody gossips of a village. */
export function taleOf(place: Landmark, whereabouts: string): string | undefined {
  if (place.kind === 'stronghold')
    return `${lordText(place)}, holds ${place.name}, ${whereabouts}, with ${counted(place.soldiers.count, 'soldier')}.`;
  if (place.kind === 'lair') return `${place.name}, ${whereabouts}, is the lair of ${bandText(place.band)}.`;
  if (place.kind === 'dungeon') return `There is a way under the ground at ${place.name}, ${whereabouts}.`;
  return place.port ? `${place.name}, ${whereabouts}, has ships for sale.` : undefined;
}
