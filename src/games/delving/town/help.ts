/** Hirelings, mercenaries (Table 1.14), animals and retainers. */
import { z } from 'zod';
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { toId } from '../../../core/names.ts';
import { abilityOf, loyaltyBonus, mostRetainers, reactionBonus } from '../characters/abilities.ts';
import { titleOf } from '../characters/classes.ts';
import { outfit, rollCharacter } from '../characters/roll.ts';
import { gearOf, plainItem } from '../data/equipment.ts';
import { pickName } from '../data/names.ts';
import { REACTIONS, reactionFor } from '../encounter/reaction.ts';
import type { Reaction } from '../encounter/state.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { command, idSchema } from '../engine/define.ts';
import {
  beginTask,
  chance,
  type Company,
  creatureOf,
  enlist,
  finishTask,
  heroesOf,
  livingOf,
  taskOf,
} from '../engine/game.ts';
import { actorOf, type Creature, newCreature, PARTY, type Role } from '../model/creature.ts';
import type { Effect } from '../model/effect.ts';
import { makeMonster } from '../monsters/bands.ts';
import type { CampaignTask } from '../scenes.ts';
import type { Game } from '../state.ts';
import { fallIn } from './heroes.ts';
import { costRefusal, pay } from './purse.ts';

export interface Help {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** A race, or a monster's id. */
  readonly kind: string;
  /** A month's wage, of which the first is paid down; for an animal, its price. */
  readonly gold: number;
  readonly gear: readonly string[];
  readonly move?: number;
  /** A horseman's own horse, or what a beast draws. */
  readonly trait?: Effect;
}

const FOOTMEN = [
  { post: 'footman', gear: ['leather', 'shield', 'spear'], move: 12, fees: { human: 4, dwarf: 6, elf: 8, orc: 2 } },
  { post: 'armored footman', gear: ['mail', 'shield', 'sword'], move: 9, fees: { human: 8, dwarf: 12, orc: 4 } },
  {
    post: 'missile footman',
    gear: ['leather', 'dagger', 'shortbow', 'arrow'],
    move: 12,
    fees: { human: 6, dwarf: 9, elf: 12, orc: 3 },
  },
];

const HORSEMEN = [
  { name: 'horseman', gold: 14, gear: ['leather', 'shield', 'lance', 'sword'], inches: 21 },
  { name: 'armored horseman', gold: 18, gear: ['mail', 'shield', 'lance', 'sword'], inches: 18 },
  { name: 'missile horseman', gold: 16, gear: ['leather', 'dagger', 'shortbow', 'arrow'], inches: 24 },
];

/** Table 1.19's prices, to which 19 gp is added for a saddle and bags. */
const HORSES = { 'draft horse': 60, 'riding horse': 80, 'war horse': 200, destrier: 300 };
const TACK = { gear: ['saddle-and-harness', 'saddle-bags'], gold: 19 };

export const HELP: readonly Help[] = [
  { id: 'porter', name: 'porter', role: 'hireling', kind: 'human', gold: 2, gear: ['large-sack', 'backpack'] },
  { id: 'torchbearer', name: 'torchbearer', role: 'hireling', kind: 'human', gold: 2, gear: ['torch'] },
  ...FOOTMEN.flatMap(({ post, gear, move, fees }) =>
    Object.entries(fees).map(([kind, gold]): Help => {
      const name = kind === 'human' ? post : `${kind} ${post}`;
      return { id: toId(name), name, role: 'mercenary', kind, gold, gear, move };
    }),
  ),
  { id: 'dog', name: 'dog', role: 'animal', kind: 'dog', gold: 25, gear: [] },
  { id: 'mule', name: 'mule', role: 'animal', kind: 'mule', gold: 20, gear: [] },
  ...HORSEMEN.map(({ inches, ...post }): Help => ({
    ...post,
    id: toId(post.name),
    role: 'mercenary',
    kind: 'human',
    trait: { id: 'horseman', power: inches },
  })),
  ...Object.entries(HORSES).map(([name, gold]): Help => ({
    id: toId(name),
    name,
    role: 'animal',
    kind: toId(name),
    gold: gold + TACK.gold,
    gear: TACK.gear,
  })),
  { id: 'cart', name: 'mule and cart', role: 'animal', kind: 'mule', gold: 35, gear: [], trait: { id: 'cart' } },
  {
    id: 'wagon',
    name: 'horse and wagon',
    role: 'animal',
    kind: 'draft-horse',
    gold: 150,
    gear: [],
    trait: { id: 'wagon' },
  },
];

export const MOST_IN_A_PARTY = 40;
export const LEAST_OFFER = 100;
const ADVERTISING = 10;

export function makeHelp(
  random: Random,
  { name: post, role, kind, gold, gear, move = 12, trait }: Help,
  taken: string[],
): Creature {
  const name = `${pickName(random, role === 'animal' ? 'halfling' : 'human', taken)} the ${post}`;
  const traits = trait ? [{ ...trait }] : [];
  if (role === 'animal') {
    const beast = makeMonster(random, kind);
    return { ...beast, name, role, items: gear.map((id) => plainItem(id)), traits: [...beast.traits, ...traits] };
  }
  const plus = role === 'mercenary' && (kind === 'human' || kind === 'dwarf') ? 1 : 0;
  const isReady = (id: string): boolean => !!gearOf(id)?.users && !(id === 'sword' && gear.includes('lance'));
  const items = gear.map((id) => ({ ...plainItem(id), ...(isReady(id) && { inUse: true }) }));
  const body = {
    types: ['man-type'],
    languages: ['common'],
    hitDice: { dice: 1, plus },
    maxHp: random.between(1, 6) + plus,
  };
  return newCreature({ name, role, kind, move, items, traits, service: { wage: gold }, ...body });
}

/** The hero who speaks for the party: the one with the most charisma. */
export function spokesmanOf(company: Company): Creature | undefined {
  return heroesOf(company).toSorted((a, b) => abilityOf(b, 'charisma') - abilityOf(a, 'charisma'))[0];
}

export function retinueRefusal(company: Company, hero: Creature): string | undefined {
  const most = mostRetainers(abilityOf(hero, 'charisma'));
  const retinue = livingOf(company).filter(({ role, service }) => role === 'retainer' && service?.employer === hero.id);
  if (company.party.order.length >= MOST_IN_A_PARTY) return `A party can number ${MOST_IN_A_PARTY} at most.`;
  return retinue.length >= most ? `${hero.name}’s charisma allows no more than ${most} in service.` : undefined;
}

/** Takes a creature in play into a hero's service, and throws for its loyalty in secret. */
export function swearIn({ state, play }: Game, follower: Creature, employer: Creature, reaction: Reaction): void {
  const thrown = play.dice.roll(3, 6, { why: 'for loyalty', secret: true }).total;
  const loyalty = thrown + REACTIONS.indexOf(reaction) - 2 + loyaltyBonus(abilityOf(employer, 'charisma'));
  follower.service = { wage: follower.service?.wage ?? 0, employer: employer.id, loyalty };
  fallIn(state, follower);
  play.tell({
    type: 'joined-party',
    who: actorOf(follower),
    title: follower.role === 'retainer' ? titleOf(follower) : follower.role,
  });
}

export const applicantTask: TaskRules<Extract<CampaignTask, { kind: 'applicant' }>> = {
  next: (_, { employer }) => ({ kind: 'prompt', side: PARTY, figure: employer, alwaysAsk: true }),
  question: (_, { applicant, employer, offered }) => ({ kind: 'applicant', applicant, employer, offered }),
};

export const helpCommands = {
  hire: command(
    'hire',
    { help: idSchema },
    {
      during: ['town', 'stronghold'],
      offers: () => ['porter', 'footman', 'mule'].map((help) => ({ type: 'hire', help })),
      refusal(view, action) {
        const help = HELP.find(({ id }) => id === action.help);
        if (!help) return 'Nobody like that is for hire.';
        if (heroesOf(view).length === 0) return 'Roll a hero first, to do the hiring.';
        if (view.party.order.length >= MOST_IN_A_PARTY) return `A party can number ${MOST_IN_A_PARTY} at most.`;
        if (help.kind === 'orc' && !heroesOf(view).some(({ alignment }) => alignment === 'chaotic'))
          return 'Orcs serve only the chaotic.';
        return costRefusal(view, help.gold);
      },
      apply(game, action) {
        const { state } = game;
        const help = must(HELP.find(({ id }) => id === action.help));
        pay(state, help.gold);
        const taken = livingOf(state).map(({ name }) => name.split(' ')[0] ?? '');
        swearIn(game, enlist(state, makeHelp(chance(game), help, taken), PARTY), must(spokesmanOf(state)), 'uncertain');
      },
    },
  ),
  'seek-retainer': command(
    'seek-retainer',
    { figure: idSchema },
    {
      during: ['town'],
      offers: (view) =>
        heroesOf(view)
          .slice(0, 1)
          .map(({ id }) => ({ type: 'seek-retainer', figure: id })),
      refusal(view, { figure }) {
        const hero = heroesOf(view).find(({ id }) => id === figure);
        return hero
          ? (retinueRefusal(view, hero) ?? costRefusal(view, ADVERTISING + LEAST_OFFER))
          : 'Only a living hero can take a retainer.';
      },
      apply(game, { figure }) {
        const { state, play } = game;
        pay(state, ADVERTISING);
        play.tell({ type: 'fee-paid', what: 'a crier', gold: ADVERTISING });
        const applicant = rollCharacter(chance(game), { taken: livingOf(state).map(({ name }) => name) });
        beginTask(state, { kind: 'applicant', applicant, employer: figure, offered: 0 });
      },
    },
  ),
  'make-offer': command(
    'make-offer',
    { gold: z.number().int().min(0).max(1_000_000) },
    {
      during: ['applicant'],
      offers: ({ question }) =>
        [(question?.kind === 'applicant' ? question.offered : 0) + LEAST_OFFER, 0].map((gold) => ({
          type: 'make-offer',
          gold,
        })),
      refusal(view, { gold }) {
        if (gold === 0) return undefined;
        if (gold < LEAST_OFFER) return `Nobody is tempted by less than ${LEAST_OFFER} gp.`;
        return view.question?.kind === 'applicant' && gold <= view.question.offered
          ? 'A second offer must be richer.'
          : costRefusal(view, gold);
      },
      apply(game, { gold }) {
        const { state, play } = game;
        const task = taskOf(state, 'applicant');
        if (gold === 0) return finishTask(state, 'applicant');
        const { applicant } = task;
        const employer = creatureOf(state, task.employer);
        const bonus = reactionBonus(abilityOf(employer, 'charisma')) + Math.min(4, Math.floor(gold / LEAST_OFFER));
        const { total, faces } = play.dice.roll(2, 6, { why: 'for the reaction', by: PARTY, wants: 'high' });
        const reaction = reactionFor(total + bonus);
        play.tell({ type: 'offer-answered', who: { name: applicant.name }, gold, reaction, faces, bonus });
        task.offered = gold;
        if (reaction === 'uncertain') return;
        finishTask(state, 'applicant');
        if (reaction === 'hostile' || reaction === 'negative') return;
        pay(state, gold);
        outfit(applicant, gold);
        applicant.role = 'retainer';
        swearIn(game, enlist(state, applicant, PARTY), employer, reaction);
      },
    },
  ),
};
