/** An encounter after the last blow. */
import { sumBy } from '../../../core/lists.ts';
import { heal } from '../combat/harm.ts';
import {
  chance,
  discharge,
  foesOf,
  groundOf,
  heroesOf,
  livingOf,
  membersOf,
  placeRules,
  finishTask,
} from '../engine/game.ts';
import { actorOf, type Creature, isAlive, levelOf } from '../model/creature.ts';
import { addHoard, emptyHoard, isEmpty } from '../model/item.ts';
import { pocketsOf, temperOf } from '../monsters/bands.ts';
import { takeHoard } from '../party/loot.ts';
import type { DelvingState, Game } from '../state.ts';
import { layToRest } from '../town/burial.ts';
import { encounterOf } from './meeting.ts';

const XP_PER_HIT_DIE = 100;
const DESERTS_AT = 3;

/** Scaled down by the dungeon level over the heroes' level. Out of doors a monster's hit dice stand for the dungeon level. */
export function experienceFor(state: DelvingState, foes: readonly Creature[]): number {
  const heroes = heroesOf(state);
  const level = Math.max(1, sumBy(heroes, levelOf) / Math.max(1, heroes.length));
  const { depth } = groundOf(state);
  const worth = (foe: Creature): number =>
    XP_PER_HIT_DIE * (foe.hitDice.dice + temperOf(foe).danger) * Math.min(1, (depth || levelOf(foe)) / level);
  return Math.round(sumBy(foes, worth));
}

/** After a win every foe counts, whether slain, taken or routed; otherwise only the slain. */
export function creditVictory({ state, play }: Game, won: boolean): void {
  const beaten = foesOf(state).filter(
    (foe) => foe.role !== 'hero' && (won || foe.status === 'dead' || foe.status === 'stone'),
  );
  const xp = experienceFor(state, beaten);
  state.party.unbankedXp += xp;
  for (const { kind } of beaten) state.record.slain[kind] = (state.record.slain[kind] ?? 0) + 1;
  if (xp > 0) play.tell({ type: 'foes-overcome', xp });
}

function stripFoes(game: Game): void {
  const { state } = game;
  const random = chance(game);
  const spoils = emptyHoard();
  for (const foe of foesOf(state).filter(({ status }) => status === 'dead' || status === 'alive')) {
    addHoard(spoils, pocketsOf(random, foe));
    spoils.items.push(
      ...foe.items.filter(({ nature }) => nature).map((item) => ({ ...item, id: '', inUse: undefined })),
    );
  }
  if (!isEmpty(spoils)) placeRules(state).leave?.(game, state.place, takeHoard(game, spoils));
}

/** The house rule `deathsDoor`. */
export function comeRound({ state, play }: Game): void {
  for (const member of livingOf(state)) {
    if (!member.conditions.some(({ id }) => id === 'out-cold')) continue;
    heal(member, 1);
    play.tell({ type: 'came-round', who: actorOf(member) });
  }
}

/** The house rule `bindWounds`. */
function bindWounds({ state, play }: Game, before: Readonly<Record<string, number>>): void {
  for (const member of livingOf(state)) {
    const lost = (before[member.id] ?? 0) - member.hp;
    const hp =
      lost > 0
        ? heal(
            member,
            Math.min(lost, play.dice.roll(1, 3, { why: 'to bind wounds', by: member.side, wants: 'high' }).total),
          )
        : 0;
    if (hp > 0) play.tell({ type: 'wounds-bound', who: actorOf(member), hp });
  }
}

/** Heroes who ran come back. Followers who ran, and any whose loyalty is 3 or less, are not seen again. */
function countHeads(game: Game, fought: boolean): void {
  const { state, play } = game;
  for (const member of membersOf(state)) {
    const ran = member.status === 'gone' && !member.death;
    if (ran && member.role === 'hero' && member.hp > 0) member.status = 'alive';
    else if (
      member.role !== 'hero' &&
      (ran || (fought && isAlive(member) && (member.service?.loyalty ?? Infinity) <= DESERTS_AT))
    ) {
      play.tell({ type: 'left-party', who: actorOf(member), why: 'deserted' });
      discharge(state, member.id);
    }
  }
}

export function endEncounter(game: Game): void {
  const { state } = game;
  const { ending, hpBefore, room } = encounterOf(state);
  const rules = placeRules(state);
  if (ending === 'lost') {
    const cause = foesOf(state)[0]?.kind.replaceAll('-', ' ') ?? 'the dark';
    for (const member of livingOf(state))
      Object.assign(member, { status: 'dead', hp: 0, death: { cause, minute: state.record.minute } });
  }
  countHeads(game, hpBefore !== undefined);
  if (ending === 'won') stripFoes(game);
  else if (hpBefore) creditVictory(game, false);
  rules.afterEncounter?.(game, state.place);
  const routed = ending === 'party-fled' || ending === 'lost' || ending === 'draw';
  // A hero who has been won over by the foe goes with it.
  const taken = foesOf(state).filter(({ role }) => role === 'hero');
  const lost = membersOf(state).filter(({ status }) => status === 'gone' || (routed && status !== 'alive'));
  for (const { id } of foesOf(state)) discharge(state, id);
  if (lost.length + taken.length > 0) layToRest(game, [...lost, ...taken], false);
  delete state.encounter;
  finishTask(state, 'encounter');
  if (routed && livingOf(state).length > 0) rules.onEscape?.(game, state.place, room);
  comeRound(game);
  if (hpBefore && state.options.bindWounds) bindWounds(game, hpBefore);
  state.turnOver = true;
}
