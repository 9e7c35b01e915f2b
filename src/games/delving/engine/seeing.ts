/** Builds a view. Whatever the party has not seen stops here. */
import type { Viewer } from '../../../core/game.ts';
import { battleView } from '../combat/battle.ts';
import { seenDomain } from '../domain/state.ts';
import type { Encounter, EncounterView } from '../encounter/state.ts';
import {
  type Alignment,
  type Creature,
  isAlive,
  levelIn,
  PARTY,
  REFEREE,
  type Stature,
  statureOf,
} from '../model/creature.ts';
import { type Condition, type Effect, hooksOf } from '../model/effect.ts';
import { findSpecies } from '../monsters/bestiary.ts';
import { seaView } from '../sea/aboard.ts';
import type { DelvingState } from '../state.ts';
import { seenItem } from '../treasure/nature.ts';
import type { Question } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { wildsView } from '../wilds/chart.ts';
import type { Sight } from './chapter.ts';
import { foesOf, placeRules } from './game.ts';
import { nextOf, rulesOf } from './turns.ts';

const isOpen = ({ secret }: Effect): boolean => !secret;

function seenCondition(condition: Condition): Condition {
  return hooksOf(condition)?.flags?.includes('untimed') ? { ...condition, minutes: undefined } : condition;
}

export function seenFriend(creature: Creature): Creature {
  const { items, conditions, traits, service } = creature;
  if (!service && conditions.length === 0 && traits.every(isOpen) && !items.some(({ nature }) => nature))
    return creature;
  return {
    ...creature,
    items: items.map(seenItem),
    conditions: conditions.filter(isOpen).map(seenCondition),
    traits: traits.filter(isOpen),
    service: service && { wage: service.wage, employer: service.employer },
  };
}

/** A stranger's bearing shows its stature, and it is taken for a typical one. */
const TYPICAL_LEVEL: Readonly<Record<Stature, number>> = { normal: 1, heroic: 4, superheroic: 8 };

/** Its tongue gives its alignment away, as do a cleric's vestments. Until then it is taken for the usual of its kind. */
function seenAlignment(foe: Creature, hasSpoken: boolean): Alignment {
  if (hasSpoken || foe.role === 'hero' || levelIn(foe, 'cleric') > 0) return foe.alignment;
  return (foe.careers.length === 0 && findSpecies(foe.kind)?.alignments[0]) || 'neutral';
}

/** What can be told by looking: its kind, what it holds, and how badly it has been hurt. */
function seenFoe(foe: Creature, hasSpoken: boolean): Creature {
  const { id, name, side, role, kind, types, armorClass, move, status } = foe;
  const level = TYPICAL_LEVEL[statureOf(foe)];
  const hitDice = foe.careers.length > 0 ? { dice: level, plus: 0 } : foe.hitDice;
  const maxHp = Math.max(1, Math.round(hitDice.dice * 3.5 + hitDice.plus));
  const glimpsed = ({ id: effect, power, by, data }: Effect): Effect => ({ id: effect, power, by, data });
  return {
    id,
    name,
    side,
    role,
    kind,
    types,
    hitDice,
    armorClass,
    move,
    status,
    maxHp,
    guessed: true,
    alignment: seenAlignment(foe, hasSpoken),
    hp: foe.hp > 0 ? Math.max(1, maxHp - (foe.maxHp - foe.hp)) : 0,
    languages: [],
    careers: foe.careers.map((career) => ({ class: career.class, level, xp: 0 })),
    items: foe.items.filter(({ inUse }) => inUse).map((item) => seenItem({ ...item, id: '' })),
    traits: foe.traits.filter(isOpen),
    conditions: foe.conditions.filter(isOpen).map(glimpsed),
  };
}

function seenCreatures(state: DelvingState, { seesAll }: Sight): DelvingView['creatures'] {
  if (seesAll || !state.campaign) return state.creatures;
  const hasSpoken = (state.encounter?.parleys ?? 0) > 0;
  const seen: Record<string, Creature> = {};
  for (const creature of Object.values(state.creatures)) {
    seen[creature.id] = creature.side === PARTY ? seenFriend(creature) : seenFoe(creature, hasSpoken);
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
    wilds: wildsView(state, sight),
    sea: seaView(state),
    sky: state.sky,
    wind: state.wind,
    encounter: encounter && seenEncounter(state, encounter, sight),
    battle: battle && battleView(state, battle, sight),
    question: questionFor(state, viewer, sight),
    record: { minute, turn, expeditions, homecomings, goldRecovered, deepest, slain, fallen, wipeOuts },
  };
}
