/** Making heroes, and taking them into the party. */
import { z } from 'zod';
import type { Dice } from '../../../core/dice/dice.ts';
import { hitPointsPerDie } from '../characters/abilities.ts';
import { rethrowHitDice } from '../characters/advancement.ts';
import { titleOf } from '../characters/classes.ts';
import { callingRefusal, makeCharacter, rollAbilities, usualAlignment } from '../characters/create.ts';
import { isStuckFast, wieldRefusal } from '../characters/gear.ts';
import { outfit, rollCharacter, suitedClass } from '../characters/roll.ts';
import { CLASS_TABLES } from '../data/classes.ts';
import { pickName } from '../data/names.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { type ActionOf, command, idSchema } from '../engine/define.ts';
import { beginTask, chance, creatureOf, enlist, finishTask, heroesOf, membersOf, taskOf } from '../engine/game.ts';
import {
  actorOf,
  ALIGNMENTS,
  CLASSES,
  type ClassId,
  type Creature,
  isAlive,
  levelIn,
  PARTY,
  type Race,
  RACES,
} from '../model/creature.ts';
import { memberOf, nameSchema, NOT_A_MEMBER } from '../party/commands.ts';
import { bringIn } from '../party/shares.ts';
import type { CampaignTask } from '../scenes.ts';
import { outfitCaster } from '../spells/use.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { buryTheDead } from './burial.ts';
import { pay } from './purse.ts';

export const USUAL_PARTY: readonly ClassId[] = ['fighter', 'fighter', 'fighter', 'cleric', 'thief', 'magic-user'];
const MOST_HEROES = 12;
const GENTLE_PURSE = 120;

const namesIn = (state: DelvingState): string[] => membersOf(state).flatMap(({ name, heir }) => [name, heir ?? name]);

function startingGold(dice: Dice, { options }: DelvingState): number {
  return Math.max(10 * dice.roll(3, 6, { why: 'for gold' }).total, options.fullPurse ? GENTLE_PURSE : 0);
}

/** The house rule `fullFirstHitDie`. */
export function fillFirstHitDie({ options }: DelvingState, hero: Creature): void {
  if (!options.fullFirstHitDie || hero.careers.some(({ level }) => level > 1)) return;
  hero.hp = hero.maxHp = 6 + hero.hitDice.plus + hitPointsPerDie(hero.abilities?.constitution ?? 10);
}

/** Fighters march ahead of clerics, and they ahead of the rest. */
export function fallIn(state: DelvingState, recruit: Creature): void {
  const rank = (creature: Creature): number => {
    if (creature.role === 'hireling' || creature.role === 'animal') return 4;
    return creature.careers[0] ? USUAL_PARTY.indexOf(creature.careers[0].class) / 2 : 1;
  };
  const order = state.party.order.filter((id) => id !== recruit.id);
  const place = order.findIndex((id) => rank(creatureOf(state, id)) > rank(recruit));
  state.party.order = order.toSpliced(place < 0 ? order.length : place, 0, recruit.id);
}

function welcome(game: Game, hero: Creature, gold: number, equipped: boolean): void {
  const { state, play } = game;
  const estate = state.town.estates.shift();
  hero.role = 'hero';
  hero.heir = pickName(chance(game), hero.kind as Race, [hero.name, ...namesIn(state)]);
  fillFirstHitDie(state, hero);
  const purse = gold + (estate?.gold ?? 0);
  const left = equipped ? outfit(hero, purse) : purse;
  pay(state, -left);
  fallIn(state, enlist(state, hero, PARTY));
  bringIn(state, hero.id, left);
  play.tell({ type: 'joined-party', who: actorOf(hero), title: titleOf(hero) });
  if (estate && estate.gold > 0) play.tell({ type: 'inherited', who: actorOf(hero), of: estate.of, gold: estate.gold });
}

function vacancies(state: DelvingState): ClassId[] {
  const open = [...USUAL_PARTY];
  for (const { careers } of heroesOf(state))
    open.splice(
      Math.max(
        0,
        open.findIndex((id) => id === careers[0]?.class),
      ),
      1,
    );
  return open;
}

export const newHeroTask: TaskRules<Extract<CampaignTask, { kind: 'new-hero' }>> = {
  next: () => ({ kind: 'prompt', side: PARTY, alwaysAsk: true }),
  question: (_, task) => task,
};

function classRefusal(view: DelvingView, { figure, class: classId }: ActionOf<'change-class'>): string | undefined {
  const hero = memberOf(view, figure);
  if (hero?.role !== 'hero' || !isAlive(hero) || !RACES.includes(hero.kind as Race))
    return 'Only a living hero can change class.';
  if (hero.careers[0]?.class === classId) return `${hero.name} is a ${classId} already.`;
  if (levelIn(hero, classId) > 0) return undefined;
  if (hero.careers.length > 1) return `${hero.name} has two classes already.`;
  const classes = [classId, hero.careers[0]?.class];
  if (classes.includes('cleric') && classes.includes('magic-user'))
    return 'Nobody can be both a cleric and a magic-user.';
  const { prime } = CLASS_TABLES[classId];
  if (hero.kind === 'human' && (hero.abilities?.[prime] ?? 10) < 16)
    return `A human needs ${prime} 16 to become a ${classId}.`;
  return callingRefusal(hero.kind as Race, classId, hero.alignment);
}

export const heroCommands = {
  'roll-party': command(
    'roll-party',
    {},
    {
      during: ['town'],
      offers: () => [{ type: 'roll-party' }],
      refusal: (view) =>
        heroesOf(view).length >= USUAL_PARTY.length
          ? 'The party has its six heroes. Roll any more one by one.'
          : undefined,
      apply(game) {
        const { state } = game;
        buryTheDead(game);
        const random = chance(game);
        for (let among = vacancies(state); among.length > 0; among = vacancies(state)) {
          const hero = rollCharacter(random, { among, taken: namesIn(state) });
          hero.name = state.town.estates[0]?.heir ?? hero.name;
          welcome(game, hero, startingGold(random, state), true);
        }
      },
    },
  ),
  'roll-hero': command(
    'roll-hero',
    {},
    {
      during: ['town'],
      offers: () => [{ type: 'roll-hero' }],
      refusal: (view) => (heroesOf(view).length >= MOST_HEROES ? `A party can have ${MOST_HEROES} heroes.` : undefined),
      apply(game) {
        const { state, play } = game;
        const name = state.town.estates[0]?.heir ?? pickName(chance(game), 'human', namesIn(state));
        beginTask(state, {
          kind: 'new-hero',
          name,
          abilities: rollAbilities(play.dice),
          gold: startingGold(play.dice, state),
        });
      },
    },
  ),
  'create-hero': command(
    'create-hero',
    {
      name: nameSchema,
      race: z.enum(RACES),
      class: z.enum(CLASSES),
      alignment: z.enum(ALIGNMENTS),
      outfit: z.boolean(),
    },
    {
      during: ['new-hero'],
      offers({ question }) {
        if (question?.kind !== 'new-hero') return [];
        const classes = [...new Set([suitedClass(question.abilities), ...CLASSES])];
        return classes.flatMap((id) =>
          RACES.map((race) => ({
            type: 'create-hero',
            name: question.name,
            race,
            class: id,
            alignment: usualAlignment(id),
            outfit: true,
          })),
        );
      },
      refusal: (_, action) => callingRefusal(action.race, action.class, action.alignment),
      apply(game, { name, race, alignment, ...action }) {
        const { abilities, gold } = taskOf(game.state, 'new-hero');
        finishTask(game.state, 'new-hero');
        const hero = makeCharacter(game.play.dice, {
          name,
          race,
          alignment,
          abilities,
          careers: [{ class: action.class, level: 1 }],
        });
        outfitCaster(hero);
        welcome(game, hero, gold, action.outfit);
      },
    },
  ),
  'change-class': command(
    'change-class',
    { figure: idSchema, class: z.enum(CLASSES) },
    {
      during: ['town'],
      offers: (view) =>
        heroesOf(view).flatMap(({ id }) =>
          CLASSES.map((classId) => ({ type: 'change-class', figure: id, class: classId })),
        ),
      refusal: classRefusal,
      apply(game, action) {
        const hero = creatureOf(game.state, action.figure);
        const career = hero.careers.find((each) => each.class === action.class) ?? {
          class: action.class,
          level: 1,
          xp: 0,
        };
        hero.careers = [career, ...hero.careers.filter((each) => each !== career)];
        rethrowHitDice(game, hero);
        outfitCaster(hero, hero.casting?.prepared);
        for (const item of hero.items) if (wieldRefusal(hero, item.gear) && !isStuckFast(item)) delete item.inUse;
        game.play.tell({ type: 'class-changed', who: actorOf(hero), title: titleOf(hero) });
      },
    },
  ),
  'name-heir': command(
    'name-heir',
    { figure: idSchema, heir: nameSchema },
    {
      during: ['town'],
      undoable: true,
      offers: () => [],
      refusal: (view, { figure }) => (heroesOf(view).some(({ id }) => id === figure) ? undefined : NOT_A_MEMBER),
      apply: ({ state }, { figure, heir }) => void (creatureOf(state, figure).heir = heir),
    },
  ),
};
