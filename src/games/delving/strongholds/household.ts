/** The people of a stronghold, as creatures. They follow from the world's seed, and are the same at every meeting. */
import type { Random } from '../../../core/dice/dice.ts';
import { seededDice } from '../../../core/dice/seeded.ts';
import { must } from '../../../core/errors.ts';
import { capitalized, counted, listed, withArticle } from '../../../core/words.ts';
import type { Hex } from '../../../hex/index.ts';
import { mount } from '../combat/mounted.ts';
import type { Creature } from '../model/creature.ts';
import { type Band, makeMonster, musterBand } from '../monsters/bands.ts';
import { makeNonPlayer } from '../monsters/characters.ts';
import type { DelvingState } from '../state.ts';
import { landAt, overlandOf } from '../wilds/lands.ts';
import type { Person, Stronghold } from '../world/index.ts';

export function strongholdAt(state: DelvingState, at: Hex): Stronghold {
  const { landmark } = landAt(state, at);
  return must(landmark?.kind === 'stronghold' ? landmark : undefined, 'a stronghold');
}

const diceFor = (state: DelvingState, at: Hex, who: string): Random =>
  seededDice(`${overlandOf(state).seed} ${at} ${who}`);

function embody(random: Random, { resident }: Stronghold, { calling, level }: Person, name: string): Creature {
  const careers = [{ class: calling === 'anti-cleric' ? 'cleric' : calling, level } as const];
  const alignment = calling === 'cleric' ? 'lawful' : resident.alignment;
  return makeNonPlayer(random, { careers, alignment, name });
}

export function residentOf(state: DelvingState, at: Hex): Creature {
  const stronghold = strongholdAt(state, at);
  const { resident } = stronghold;
  return embody(diceFor(state, at, 'resident'), stronghold, resident, `${resident.name} of ${stronghold.name}`);
}

const heroesName = ({ resident }: Stronghold): string => (resident.alignment === 'chaotic' ? 'anti-hero' : 'hero');

export const SOLDIER = 'Soldier';
export const nameOfHero = (stronghold: Stronghold, index: number): string =>
  `${capitalized(heroesName(stronghold))} ${index + 1}`;
export const nameOfAttendant = ({ calling }: Person, index: number): string => `${capitalized(calling)} ${index + 1}`;

/** Griffons and hippogriffs come with riders. */
function entourageOf(random: Random, stronghold: Stronghold): Creature[] {
  const { entourage } = stronghold;
  if ('heroes' in entourage)
    return entourage.heroes.map((hero, index) => embody(random, stronghold, hero, nameOfHero(stronghold, index)));
  const beasts = musterBand(random, entourage.band);
  const riders = beasts
    .filter(({ kind }) => kind === 'griffon' || kind === 'hippogriff')
    .map((_, index) => ({ ...makeMonster(random, 'mercenary'), name: `Rider ${index + 1}` }));
  for (const rider of riders) mount(rider);
  return [...beasts, ...riders];
}

/** The resident, the attendants, the entourage, and up to so many of the soldiers. */
export function householdOf(state: DelvingState, at: Hex, mostSoldiers: number): Creature[] {
  const stronghold = strongholdAt(state, at);
  const { attendants, soldiers } = stronghold;
  const random = diceFor(state, at, 'household');
  const entourage = entourageOf(random, stronghold);
  const aides = attendants.map((person, index) => embody(random, stronghold, person, nameOfAttendant(person, index)));
  const troops = Array.from({ length: Math.min(mostSoldiers, soldiers.count) }, (_, index) => ({
    ...makeMonster(random, soldiers.kind === 'orcs' ? 'orc' : 'mercenary'),
    name: `${SOLDIER} ${index + 1}`,
  }));
  return [...entourage, ...troops, ...aides, residentOf(state, at)];
}

/** "3 ogres and 2 attendants". */
const bandText = ({ count, name }: Band): string => (count === 1 ? withArticle(name) : `${count} ${name}`);

export function retinueText(stronghold: Stronghold): string {
  const { entourage, attendants } = stronghold;
  const name = heroesName(stronghold);
  const retinue = [
    'heroes' in entourage ? counted(entourage.heroes.length, name, `${name}es`) : bandText(entourage.band),
    counted(attendants.length, 'attendant'),
  ].filter((part) => !part.startsWith('0 '));
  return retinue.length > 0 ? listed(retinue) : 'no retinue';
}
