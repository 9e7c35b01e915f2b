/** "Angry Villagers". */
import { must } from '../../../core/errors.ts';
import { pickName } from '../data/names.ts';
import { meet } from '../encounter/meeting.ts';
import { command, idSchema } from '../engine/define.ts';
import { chance, heroesOf } from '../engine/game.ts';
import { type Creature, levelOf, PARTY, REFEREE } from '../model/creature.ts';
import { type Band, musterBand, rollBand } from '../monsters/bands.ts';
import { makeNonPlayer } from '../monsters/characters.ts';
import { amount } from '../party/haul.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { costRefusal } from '../town/purse.ts';
import { findHolding, holdingOf, NO_HOLDING, taxesOf, taxRefusal } from './holding.ts';
import { enter, UNDER_A_ROOF } from './ledger.ts';
import type { AffrayPlace } from './scenes.ts';
import type { Domain, Grievance, Holding } from './state.ts';

/** Stand-ins: the days between one recourse and the next, and what amends cost for each gold piece taken. */
const PATIENCE = 14;
const AMENDS = 2;

export const grievanceOf = ({ grievances }: Domain, village: string): Grievance | undefined =>
  grievances.find((each) => each.village === village);

export function wrong({ state }: Game, village: string, taken: number): void {
  state.domain.grievances.push({ village, owed: AMENDS * taken, next: 'plea', dueIn: PATIENCE });
}

function settle({ state: { domain } }: Game, grievance: Grievance): void {
  domain.grievances = domain.grievances.filter((each) => each !== grievance);
}

export function broodOneDay(game: Game): void {
  for (const grievance of game.state.domain.grievances) {
    grievance.dueIn = Math.max(0, grievance.dueIn - 1);
    if (grievance.dueIn > 0 || grievance.next !== 'plea') continue;
    Object.assign(grievance, { next: 'hero', dueIn: PATIENCE });
    const { village, owed } = grievance;
    chronicle(
      game,
      `The people of ${village} have gone to the church and their lords. No temple will serve the party until it pays them ${amount(owed)} gp.`,
    );
  }
}

/** A lawful fighter as great as the party's best, with companions of half that level. */
function champions(game: Game): Creature[] {
  const random = chance(game);
  const level = Math.max(4, ...heroesOf(game.state).map(levelOf));
  const names: string[] = [];
  return Array.from({ length: 1 + random.between(1, 6) }, (_, index) => {
    names.push(pickName(random, 'human', names));
    const careers = [{ class: index === 2 ? 'cleric' : 'fighter', level: index ? level >> 1 : level } as const];
    return makeNonPlayer(random, {
      careers,
      alignment: 'lawful',
      name: `${names[index]} the ${index ? 'sworn' : 'champion'}`,
    });
  });
}

function mob(game: Game, band: Band): Creature[] {
  return musterBand(chance(game), band).map((each, index) => ({
    ...each,
    name: `Villager ${index + 1}`,
    alignment: 'neutral',
  }));
}

/** The hero, or the mob, finds the party under its roof. */
export function retaliate(game: Game, { village, next }: Grievance): void {
  const { state } = game;
  const random = chance(game);
  const risen = next === 'mob';
  const name = risen ? `villagers of ${village}` : `champions of ${village}`;
  const band = { ...rollBand(random, 'bandit', { depth: 1 }), name, count: 12 + random.roll(2, 6).total };
  chronicle(
    game,
    risen
      ? `The people of ${village} rise, and come with rope and torches.`
      : `The people of ${village} have found a hero to fight their cause.`,
  );
  state.place = {
    kind: 'affray',
    name: `The anger of ${village}`,
    with: risen ? 'mob' : 'hero',
    over: village,
    back: state.place,
  };
  meet(game, band, {
    survivors: risen ? mob(game, band) : champions(game),
    reaction: 'hostile',
    aware: [PARTY, REFEREE],
  });
}

/** Beating the hero brings the mob. Those who drive the party off take what is owed from its purse. */
export function afterRetaliation(game: Game, place: AffrayPlace): void {
  const { state } = game;
  const grievance = must(grievanceOf(state.domain, place.over));
  const ending = state.encounter?.ending;
  if (ending === 'party-fled' || ending === 'lost') {
    chronicle(game, `The people of ${place.over} have run the party out, and take back their own.`);
    enter(game, `Seized by ${place.over}`, -Math.min(grievance.owed, state.party.gold));
  } else if (place.with === 'hero') return void Object.assign(grievance, { next: 'mob', dueIn: PATIENCE });
  else if (ending === 'won') {
    const villages = state.domain.holdings.filter(({ name }) => name === place.over).flatMap((each) => each.villages);
    for (const village of villages) village.people = Math.ceil(village.people / 2);
    chronicle(game, `The rising is broken, and half the people of ${place.over} take to the roads.`);
  }
  settle(game, grievance);
}

const isRestless = (domain: Domain, { name }: Holding): boolean => grievanceOf(domain, name) !== undefined;

export const villagerCommands = {
  levy: command(
    'levy',
    { holding: idSchema },
    {
      during: UNDER_A_ROOF,
      undoable: true,
      offers: ({ domain }) => domain.holdings.map(({ id }) => ({ type: 'levy', holding: id })),
      refusal(view, action) {
        const holding = findHolding(view.domain, action.holding);
        if (!holding) return NO_HOLDING;
        if (isRestless(view.domain, holding)) return `The people of ${holding.name} have nothing more to give.`;
        return taxRefusal(view, holding) ?? (holding.villages.length > 0 ? undefined : 'Nobody lives there yet.');
      },
      apply(game, action) {
        const holding = holdingOf(game.state.domain, action.holding);
        const gold = taxesOf(game.state, holding);
        enter(game, `A levy on ${holding.name}`, gold);
        wrong(game, holding.name, gold);
      },
    },
  ),
  'make-amends': command(
    'make-amends',
    { village: idSchema },
    {
      during: UNDER_A_ROOF,
      undoable: true,
      offers: ({ domain }) => domain.grievances.map(({ village }) => ({ type: 'make-amends', village })),
      refusal(view, { village }) {
        const grievance = grievanceOf(view.domain, village);
        return grievance ? costRefusal(view, grievance.owed) : 'Those people have no grievance.';
      },
      apply(game, { village }) {
        const grievance = must(grievanceOf(game.state.domain, village));
        enter(game, `Amends to ${village}`, -grievance.owed);
        settle(game, grievance);
      },
    },
  ),
};
