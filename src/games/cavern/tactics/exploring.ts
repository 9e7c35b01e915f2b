/** Between fights: tend the hurt, take what is here, and press on to the nearest thing not yet seen. */
import {
  type Cell,
  distance,
  doorBetween,
  doorsBeside,
  isFrontier,
  neighbours,
  pathTo,
} from '../../../dungeon/index.ts';
import type { CavernAction, Lockable, ModelAction } from '../actions.ts';
import { refusal } from '../answers.ts';
import { chanceOf, observationTest } from '../checks.ts';
import { destinations } from '../combat/routes.ts';
import { itemOf } from '../data/items.ts';
import type { Observation } from '../data/traits.ts';
import { forceTest, lockOn } from '../exploration/locks.ts';
import { marchers, marchRoute } from '../exploration/march.ts';
import { knownRoomAt } from '../exploration/searching.ts';
import { attunements } from '../heroes/inventory.ts';
import { groundFor, modelAt, mostVit } from '../models.ts';
import { numbersOf } from '../sheet.ts';
import type { CavernView, Model } from '../state.ts';
import { bestSpell } from './options.ts';

const firstAllowed = (view: CavernView, actions: readonly CavernAction[]): CavernAction | undefined =>
  actions.find((action) => !refusal(view, action));

/** One hero's move to the side of a fallen friend, if it can get there this turn. */
function goTo(view: CavernView, hero: Model, patient: Model): ModelAction | undefined {
  const ground = groundFor(view);
  const posts = neighbours(ground, patient.at).filter((cell) => !modelAt(view, cell));
  const blocked = (cell: Cell): boolean =>
    view.findings.traps.some(({ at, state }) => at === cell && state !== 'spent');
  const route = pathTo(ground, hero.at, (cell) => posts.includes(cell), { limit: 15, blocked }) ?? [];
  const routes = route.length > 0 ? destinations(view, hero) : undefined;
  const path = route.map((cell) => routes?.get(cell)?.path).findLast(Boolean);
  return path && { type: 'move', figure: hero.id, path };
}

export function tend(view: CavernView, party: readonly Model[]): CavernAction | undefined {
  const fallen = view.models.find(({ vit }) => vit === 0);
  if (!view.models.some((model) => model.venom > 0 || mostVit(model) - model.vit >= 2)) return undefined;
  for (const hero of party) {
    const spell = hero.casts < 4 ? bestSpell(view, hero, 'heal') : undefined;
    if (spell && spell.worth > 0.4) return spell.action;
  }
  for (const hero of party) {
    const figure = hero.id;
    for (const item of hero.sheet.gear) {
      const { heals = 0, cures } = itemOf(item).use ?? {};
      if (heals && fallen) {
        const action =
          firstAllowed(view, [{ type: 'give', figure, item, target: fallen.id }]) ?? goTo(view, hero, fallen);
        if (action) return action;
      }
      if ((heals && hero.vit <= 3 && mostVit(hero) - hero.vit >= heals) || (cures && hero.venom > 1))
        return { type: 'use', figure, item };
    }
  }
  return undefined;
}

function ablest(view: CavernView, heroes: readonly Model[], kind: Observation): Model[] {
  return heroes.toSorted((a, b) => chanceOf(observationTest(view, b, kind)) - chanceOf(observationTest(view, a, kind)));
}

/** Calls up a better hand with locks than the one who is about to try, if there is room for it. */
function callLocksmith(view: CavernView, party: readonly Model[], chest: Cell): ModelAction | undefined {
  const [best] = ablest(view, party, 'pick');
  if (!best || !lockOn(view, { chest })?.picks) return undefined;
  const skill = (hero: Model): number => chanceOf(observationTest(view, hero, 'pick'));
  if (party.some((hero) => distance(hero.at, chest) <= 1 && skill(hero) >= skill(best))) return undefined;
  const path = [...destinations(view, best)].find(([cell]) => distance(cell, chest) <= 1)?.[1].path;
  return path && { type: 'move', figure: best.id, path };
}

export function openUp(view: CavernView, party: readonly Model[], what: Lockable): CavernAction | undefined {
  const lock = lockOn(view, what);
  const by = (type: 'open' | 'pick' | 'force', heroes: readonly Model[]): ModelAction[] =>
    heroes.map(({ id }) => ({ type, figure: id, ...what }));
  if (!lock) return firstAllowed(view, by('open', party));
  const strong = party.filter((hero) => chanceOf(forceTest(hero, lock)) > 0);
  return firstAllowed(view, [...by('open', party), ...by('pick', ablest(view, party, 'pick')), ...by('force', strong)]);
}

function handle(view: CavernView, party: readonly Model[], leader: Model): CavernAction | undefined {
  const { chests, people, traps } = view.findings;
  const near = ({ at }: { at: Cell }): boolean => party.some((hero) => distance(hero.at, at) <= 1);
  const all = (type: 'talk' | 'disarm', at: Cell, heroes: readonly Model[]): ModelAction[] =>
    heroes.map(({ id }) => ({ type, figure: id, at }));
  const chores = [
    ...party.flatMap((hero) =>
      hero.sheet.gear.flatMap((item) =>
        (itemOf(item).magic ? attunements(hero, item).slice(0, 1) : []).map((choice) => ({
          type: 'attune' as const,
          figure: hero.id,
          item,
          choice,
        })),
      ),
    ),
    ...people.filter((person) => !person.talked && near(person)).flatMap(({ at }) => all('talk', at, party)),
    ...traps
      .filter((trap) => trap.state === 'armed' && trap.kind === 'dart' && near(trap))
      .flatMap(({ at }) =>
        all(
          'disarm',
          at,
          ablest(view, party, 'disarm').filter(({ vit }) => vit > 2),
        ),
      ),
  ];
  const chest = chests.find((each) => !each.open && near(each));
  const action =
    firstAllowed(view, chores) ??
    (chest && (callLocksmith(view, party, chest.at) ?? openUp(view, party, { chest: chest.at })));
  if (action) return action;
  const room = knownRoomAt(view, leader.at);
  const fresh = view.models.every((hero) => hero.vit * 3 > mostVit(hero) * 2);
  if (!room || room.looted || !fresh) return undefined;
  return firstAllowed(
    view,
    ablest(
      view,
      party.filter(({ at }) => knownRoomAt(view, at) === room),
      'search',
    ).map(({ id }) => ({ type: 'loot', figure: id })),
  );
}

/** Marches to the nearest square that passes a test, or deals with the door that is in the way. */
function headFor(
  view: CavernView,
  party: readonly Model[],
  leader: Model,
  wanted: (cell: Cell) => boolean,
): CavernAction | undefined {
  const route = marchRoute(view, (cell) => cell !== leader.at && wanted(cell));
  const [first, to] = [route?.[0], route?.at(-1)];
  if (first === undefined || to === undefined) return undefined;
  const door = doorBetween(view.map, leader.at, first);
  return door && door.state !== 'open' ? openUp(view, party, { door: door.id }) : { type: 'march', to };
}

const toughness = ({ vit, sheet }: Model): number =>
  Math.min(vit, 4) * 2 + numbersOf(sheet).armour + numbersOf(sheet).shield + sheet.stats.mel + sheet.stats.for;

/** Whether there is no more reason to stay, should the way out be found. */
export const readyToLeave = ({ findings, quest }: CavernView): boolean =>
  findings.achieved.length > 0 || !!quest.chapter;

export function explore(view: CavernView): CavernAction {
  const party = marchers(view).filter(({ shaken }) => !shaken);
  const [leader] = marchers(view);
  if (!leader || !party.includes(leader)) return { type: 'withdraw' };
  const { chests, people, exit, searched, searchedTwice } = view.findings;
  const ground = groundFor(view);
  const stoutest = party.reduce((best, hero) => (!hero.guest && toughness(hero) > toughness(best) + 1 ? hero : best));
  const errands = [...chests.filter(({ open }) => !open), ...people.filter(({ talked }) => !talked)];
  const go = (wanted: (cell: Cell) => boolean): CavernAction | undefined => headFor(view, party, leader, wanted);
  const leave = (): CavernAction | undefined => (exit === null ? undefined : go((cell) => cell === exit));
  const onward = (): CavernAction | undefined => {
    const door = doorsBeside(view.map, leader.at).find(
      ({ state, side }) => state !== 'open' && side && isFrontier(ground, leader.at),
    );
    return (door && openUp(view, party, { door: door.id })) ?? go((cell) => isFrontier(ground, cell));
  };
  const comb = (done: readonly Cell[]): CavernAction | undefined => {
    const covered = new Set(done);
    const searchers = ablest(
      view,
      party.filter(({ at }) => !covered.has(at)),
      'search',
    );
    return (
      firstAllowed(
        view,
        searchers.map(({ id }) => ({ type: 'search', figure: id })),
      ) ?? go((cell) => !covered.has(cell))
    );
  };
  return (
    tend(view, party) ??
    (stoutest === leader ? undefined : { type: 'lead', figure: stoutest.id }) ??
    handle(view, party, leader) ??
    (errands.length > 0 ? go((cell) => errands.some(({ at }) => at === cell)) : undefined) ??
    (readyToLeave(view) ? leave() : undefined) ??
    onward() ??
    leave() ??
    comb(searched) ??
    comb(searchedTwice) ?? { type: 'withdraw' }
  );
}
