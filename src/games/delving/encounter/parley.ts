/** Talk, gifts and offers of service. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import type { Modifier } from '../../../core/modifiers.ts';
import { abilityOf, reactionBonus } from '../characters/abilities.ts';
import { countOf, spendOne } from '../characters/gear.ts';
import { command } from '../engine/define.ts';
import { chance, changeSide, type Company, heroesOf, livingOf, taskOf } from '../engine/game.ts';
import { workWonder } from '../explore/services.ts';
import { actorOf, type Creature, PARTY, REFEREE } from '../model/creature.ts';
import { canAct, has } from '../model/effect.ts';
import { temperOf } from '../monsters/bands.ts';
import { amount } from '../party/haul.ts';
import type { DelvingState, Game } from '../state.ts';
import { LEAST_OFFER, retinueRefusal, spokesmanOf, swearIn } from '../town/help.ts';
import { pay } from '../town/purse.ts';
import type { DelvingView } from '../view.ts';
import { activeFoes, encounterOf, mightOf, showMood, throwReaction } from './meeting.ts';
import { isFriendly } from './reaction.ts';

export const MOST_PARLEYS = 3;
const DIRECTIONS_FEET = 150;
const goldSchema = z.number().int().min(0).max(1_000_000);

export const hasFood = (company: Company): boolean =>
  countOf(livingOf(company), 'ration') + countOf(livingOf(company), 'iron-ration') > 0;
export const spendFood = (company: Company): boolean =>
  spendOne(livingOf(company), 'ration') || spendOne(livingOf(company), 'iron-ration');
const mindOf = (state: DelvingState): string => temperOf(must(activeFoes(state)[0])).mind;

/** One speaking creature in five knows the common tongue. A talking sword will interpret. */
function sharedTongue(game: Game): string | undefined {
  const { state } = game;
  const party = livingOf(state).filter(canAct);
  if (mindOf(state) === 'animal') return party.some((each) => has(each, 'speaks-with-animals')) ? 'beasts’' : undefined;
  if (mindOf(state) === 'mindless') return undefined;
  const theirs = activeFoes(state).flatMap(({ languages, alignment }) => [...languages, alignment]);
  const swords = party
    .flatMap(({ items }) => items)
    .flatMap(({ inUse, nature }) => (inUse && nature?.mind?.languages) || []);
  const shared = [...party.flatMap(({ languages }) => languages), ...swords].find((tongue) => theirs.includes(tongue));
  return shared ?? (chance(game).chance(0.2) ? 'common' : undefined);
}

/** Opens talks, which gives up any surprise, and gives what the spokesman brings to them. */
function address(game: Game): Modifier[] {
  const { state, play } = game;
  const encounter = encounterOf(state);
  const speaker = spokesmanOf(state) ?? must(livingOf(state)[0]);
  if (encounter.parleys++ === 0) {
    encounter.tongue = sharedTongue(game);
    play.tell({ type: 'hailed', who: actorOf(speaker), tongue: encounter.tongue });
  }
  encounter.surprised = [];
  const mood = { hostile: -2, negative: -1, uncertain: 0, positive: 2, enthusiastic: 4 }[
    encounter.reaction ?? 'uncertain'
  ];
  const modifiers = [
    encounter.tongue ? { label: 'Spoken to', value: 2 } : { label: 'No shared tongue', value: -1 },
    { label: 'Charisma', value: reactionBonus(abilityOf(speaker, 'charisma')) },
    { label: 'First impressions', value: mood },
  ];
  return modifiers.filter(({ value }) => value !== 0);
}

/** Friends who can be understood tell what they know of the neighborhood. */
function talk(game: Game, gifts: readonly Modifier[] = []): void {
  const { state } = game;
  const modifiers = [...address(game), ...gifts];
  const deaf =
    mindOf(state) === 'mindless' || (temperOf(must(activeFoes(state)[0])).alwaysAttacks && gifts.length === 0);
  const reaction =
    deaf || livingOf(state).some((each) => has(each, 'hated')) ? 'hostile' : throwReaction(game, modifiers);
  showMood(game, reaction);
  if (!isFriendly(reaction) || !encounterOf(state).tongue) return;
  const what =
    reaction === 'enthusiastic'
      ? (['map', 'creatures', 'traps', 'secret-doors'] as const)
      : (['creatures', 'traps'] as const);
  workWonder(game, { kind: 'sense', what, feet: DIRECTIONS_FEET });
}

function talkRefusal({ encounter }: DelvingView): string | undefined {
  return (encounter?.parleys ?? 0) >= MOST_PARLEYS ? 'They have heard enough.' : undefined;
}

const candidateOf = (company: Company): Creature | undefined =>
  activeFoes(company).findLast(({ side }) => side === REFEREE);

function patronFor(company: Company, { alignment }: Creature, anyAlignment: boolean): Creature | undefined {
  return heroesOf(company).find(
    (hero) => (anyAlignment || hero.alignment === alignment) && !retinueRefusal(company, hero),
  );
}

export const askingPrice = (creature: Creature): number => LEAST_OFFER * Math.max(1, Math.floor(creature.hitDice.dice));

export const parleyCommands = {
  parley: command(
    'parley',
    {},
    {
      during: ['encounter'],
      offers: () => [{ type: 'parley' }],
      refusal: (view) =>
        view.encounter?.parleys && isFriendly(view.encounter.reaction)
          ? 'They have told what they know.'
          : talkRefusal(view),
      apply: (game) => talk(game),
    },
  ),
  bribe: command(
    'bribe',
    { gold: goldSchema },
    {
      during: ['encounter'],
      offers: (view) =>
        [0, Math.max(2 * (view.encounter?.gift ?? 0), Math.ceil(10 * mightOf(activeFoes(view))))].map((gold) => ({
          type: 'bribe',
          gold,
        })),
      refusal(view, { gold }) {
        if (gold === 0) return hasFood(view) ? talkRefusal(view) : 'The party has no food to give.';
        if (gold > view.party.haul.gold) return `The party is carrying only ${amount(view.party.haul.gold)} gp.`;
        return gold <= (view.encounter?.gift ?? 0) ? 'A second offer must be richer.' : talkRefusal(view);
      },
      apply(game, { gold }) {
        const { state, play } = game;
        const beasts = mindOf(state) === 'animal';
        play.tell({ type: 'gift-made', gold });
        if (gold === 0) spendFood(state);
        state.party.haul.gold -= gold;
        encounterOf(state).gift = Math.max(encounterOf(state).gift, gold);
        const forGold = beasts ? 0 : Math.min(5, Math.floor(gold / (5 * mightOf(activeFoes(state)))));
        const forFood = beasts ? 6 : 1;
        talk(game, [{ label: 'A gift', value: gold > 0 ? forGold : forFood }]);
      },
    },
  ),
  recruit: command(
    'recruit',
    { gold: goldSchema },
    {
      during: ['encounter', 'captives'],
      offers: (view) =>
        activeFoes(view)
          .slice(-1)
          .map((foe) => ({ type: 'recruit', gold: askingPrice(foe) + (view.encounter?.gift ?? 0) })),
      refusal(view, { gold }) {
        const [candidate, subdued] = [candidateOf(view), view.question?.kind === 'captives'];
        const { reaction, parleys, gift = 0 } = view.encounter ?? {};
        if (!candidate) return 'There is nobody to recruit.';
        if (!subdued && (reaction === 'hostile' || reaction === 'negative'))
          return 'They are in no mood to take service.';
        // Its alignment is not known until it has spoken.
        if (!patronFor(view, candidate, subdued || parleys === 0))
          return 'It would serve only a hero of its own alignment who has room for a retainer.';
        if (gold < askingPrice(candidate)) return `It would not be tempted by less than ${askingPrice(candidate)} gp.`;
        if (gold <= gift) return 'A second offer must be richer.';
        return gold > view.party.gold + view.party.haul.gold
          ? 'The party does not have so much, here or at home.'
          : talkRefusal(view);
      },
      apply(game, { gold }) {
        const { state, play } = game;
        const encounter = encounterOf(state);
        const candidate = must(candidateOf(state));
        const subdued = taskOf(state, 'encounter').stage === 'captives';
        const patron = patronFor(state, candidate, subdued);
        play.tell({ type: 'gift-made', gold });
        encounter.gift = gold;
        if (subdued) encounter.reaction = 'positive';
        const offer = { label: 'The offer', value: Math.min(3, Math.floor(gold / askingPrice(candidate)) - 1) };
        const modifiers = [...address(game), offer];
        const reaction = mindOf(state) === 'mindless' ? 'negative' : throwReaction(game, modifiers);
        if (reaction !== 'uncertain') encounter.parleys = MOST_PARLEYS;
        if (!patron || !isFriendly(reaction))
          return play.tell({ type: 'offer-refused', who: actorOf(candidate), wavers: reaction === 'uncertain' });
        const carried = Math.min(gold, state.party.haul.gold);
        state.party.haul.gold -= carried;
        pay(state, gold - carried);
        changeSide(state, candidate, PARTY);
        candidate.role = 'retainer';
        candidate.conditions = candidate.conditions.filter(({ id }) => !['subdued', 'surrendered'].includes(id));
        swearIn(game, candidate, patron, reaction);
      },
    },
  ),
};
