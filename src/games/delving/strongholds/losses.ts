/** What a stronghold loses in a fight stays lost. */
import type { Hex } from '../../../hex/index.ts';
import { pickName } from '../data/names.ts';
import { chance, foesOf } from '../engine/game.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { editLand } from '../wilds/lands.ts';
import type { Stronghold } from '../world/index.ts';
import { householdOf, nameOfAttendant, nameOfHero, residentOf, SOLDIER, strongholdAt } from './household.ts';

/** A lieutenant of the 5th to 8th level takes the resident's place. Gives the new resident's name. */
export function passToHeir(game: Game, at: Hex): string {
  const stronghold = strongholdAt(game.state, at);
  const { resident, attendants } = stronghold;
  const random = chance(game);
  const heir = { ...resident, name: pickName(random, 'human', [resident.name]), level: random.between(5, 8) };
  editLand(game.state, at, { landmark: { ...stronghold, resident: heir, attendants: attendants.slice(1) } });
  return heir.name;
}

/** Strikes the slain of the encounter that is ending off the stronghold's strength. They are known by their names. */
export function countLosses(game: Game, at: Hex): void {
  const { state } = game;
  const slain = foesOf(state).filter(({ status }) => status === 'dead' || status === 'stone');
  if (slain.length === 0) return;
  const stronghold = strongholdAt(state, at);
  const { name, resident, entourage, attendants, soldiers } = stronghold;
  const fell = (who: string): boolean => slain.some((each) => each.name === who);
  const entourageLeft = (): Stronghold['entourage'] => {
    if ('heroes' in entourage)
      return { heroes: entourage.heroes.filter((_, index) => !fell(nameOfHero(stronghold, index))) };
    const { band } = entourage;
    const lost = householdOf(state, at, 0).filter((each) => each.kind === band.monster && fell(each.name)).length;
    return lost < band.count ? { band: { ...band, count: band.count - lost } } : { heroes: [] };
  };
  const left: Stronghold = {
    ...stronghold,
    entourage: entourageLeft(),
    attendants: attendants.filter((person, index) => !fell(nameOfAttendant(person, index))),
    soldiers: { ...soldiers, count: soldiers.count - slain.filter((each) => each.name.startsWith(SOLDIER)).length },
  };
  editLand(state, at, { landmark: left });
  if (fell(residentOf(state, at).name))
    chronicle(game, `${resident.name} of ${name} is slain, and ${passToHeir(game, at)} holds it now.`);
}
