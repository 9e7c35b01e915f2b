/** Builds a view. Whatever the party has not seen stops here. */
import type { Viewer } from '../../../core/game.ts';
import { battleView } from '../combat/battle.ts';
import { seenDomain } from '../domain/state.ts';
import type { Encounter, EncounterView } from '../encounter/state.ts';
import { type Creature, isAlive, PARTY, REFEREE } from '../model/creature.ts';
import type { Effect } from '../model/effect.ts';
import type { DelvingState } from '../state.ts';
import { seenItem } from '../treasure/nature.ts';
import type { Question } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import type { Sight } from './chapter.ts';
import { foesOf, placeRules } from './game.ts';
import { nextOf, rulesOf } from './turns.ts';

const isOpen = ({ secret }: Effect): boolean => !secret;

export function seenFriend(creature: Creature): Creature {
  const { items, conditions, traits, service } = creature;
  if (!service && conditions.every(isOpen) && traits.every(isOpen) && !items.some(({ nature }) => nature))
    return creature;
  return {
    ...creature,
    items: items.map(seenItem),
    conditions: conditions.filter(isOpen),
    traits: traits.filter(isOpen),
    service: service && { wage: service.wage, employer: service.employer },
  };
}

/** What can be told by looking: its kind, what it holds, and how badly it has been hurt. */
function seenFoe(foe: Creature): Creature {
  const { id, name, side, role, kind, types, alignment, hitDice, armorClass, move, status } = foe;
  const maxHp = Math.max(1, Math.round(hitDice.dice * 3.5 + hitDice.plus));
  const glimpsed = ({ id: effect, power, by, data }: Effect): Effect => ({ id: effect, power, by, data });
  return {
    id,
    name,
    side,
    role,
    kind,
    types,
    alignment,
    hitDice,
    armorClass,
    move,
    status,
    maxHp,
    hp: foe.hp > 0 ? Math.max(1, maxHp - (foe.maxHp - foe.hp)) : 0,
    languages: [],
    careers: foe.careers.map((career) => ({ ...career, xp: 0 })),
    items: foe.items.filter(({ inUse }) => inUse).map((item) => seenItem({ ...item, id: '' })),
    traits: foe.traits.filter(isOpen),
    conditions: foe.conditions.filter(isOpen).map(glimpsed),
  };
}

function seenCreatures(state: DelvingState, { seesAll }: Sight): DelvingView['creatures'] {
  if (seesAll || !state.campaign) return state.creatures;
  const seen: Record<string, Creature> = {};
  for (const creature of Object.values(state.creatures)) {
    seen[creature.id] = creature.side === PARTY ? seenFriend(creature) : seenFoe(creature);
  }
  return seen;
}

export function bandName(state: DelvingState, { band }: Encounter): string {
  const standing = foesOf(state).filter(isAlive);
  if (standing.length > 1) return `${standing.length} ${band.name}`;
  return standing[0]?.name.replace(/ \d+$/, '') ?? band.name;
}

function seenEncounter(state: DelvingState, encounter: Encounter, { seesAll }: Sight): EncounterView {
  const { feet, surprised, reaction, tongue, parleys, gift } = encounter;
  return {
    name: bandName(state, encounter),
    feet,
    surprised,
    reaction: surprised.includes(REFEREE) && !seesAll ? undefined : reaction,
    tongue: parleys > 0 ? tongue : undefined,
    parleys,
    gift,
  };
}

function questionFor(state: DelvingState, viewer: Viewer, sight: Sight): Question | undefined {
  const next = nextOf(state);
  if (next.kind !== 'prompt') return undefined;
  const onlooker = viewer === 'referee' || (viewer === 'public' && next.side === PARTY && state.campaign);
  if (next.side !== viewer && !onlooker) return undefined;
  const task = state.tasks.at(-1);
  return task ? rulesOf(task).question?.(state, task, sight) : { kind: 'leisure' };
}

export function viewOf(state: DelvingState, viewer: Viewer): DelvingView {
  const { campaign, encounter, battle } = state;
  const seesAll = viewer === 'referee' || (viewer === REFEREE && campaign !== undefined);
  const sight: Sight = { side: typeof viewer === 'number' ? viewer : undefined, seesAll };
  const { minute, turn, expeditions, homecomings, goldRecovered, deepest, slain, fallen, wipeOuts } = state.record;
  return {
    side: sight.side,
    seesAll,
    options: state.options,
    campaign: campaign && { town: campaign.town, dungeon: campaign.dungeon, goal: campaign.goal },
    creatures: seenCreatures(state, sight),
    party: state.party,
    domain: seesAll ? state.domain : seenDomain(state.domain),
    place: placeRules(state).view(state, state.place, sight),
    encounter: encounter && seenEncounter(state, encounter, sight),
    battle: battle && battleView(state, battle, sight),
    question: questionFor(state, viewer, sight),
    record: { minute, turn, expeditions, homecomings, goldRecovered, deepest, slain, fallen, wipeOuts },
  };
}
