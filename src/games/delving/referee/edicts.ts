/** The referee's overrulings. The party moves as one marker, so moving any of it moves all of it. */
import type { Dice } from '../../../core/dice/dice.ts';
import type { Edict, Piece, Refereeing, Spot } from '../../../core/edict.ts';
import { Refusal } from '../../../core/errors.ts';
import { capitalized } from '../../../core/words.ts';
import { cellAt, cellsIn, isFooting, isSeen, MAX_SIDE, pointOf, terrainAt, withSeen } from '../../../dungeon/index.ts';
import { coordinatesOf } from '../../../hex/index.ts';
import { regroup } from '../combat/battle.ts';
import { chartHere, editChart, levelHere } from '../dungeon/edit.ts';
import { meet } from '../encounter/meeting.ts';
import { chance, creatureOf, discharge, groundOf, placeRules } from '../engine/game.ts';
import { moveTo } from '../explore/travel.ts';
import { halt } from '../explore/turns.ts';
import { ABILITIES, actorOf, type Creature, isAlive, PARTY, REFEREE } from '../model/creature.ts';
import { reckon } from '../party/shares.ts';
import { creatureFrom, figureSchema } from '../setup/figure.ts';
import { addFigure } from '../setup/start.ts';
import type { Game } from '../state.ts';
import type { DelvingEvent, DelvingTypes } from '../unions.ts';
import type { DelvingView } from '../view.ts';
import { reviewCampaign } from './goal.ts';
import { moveOverland, revealOverland, unchartedAreas } from './out-of-doors.ts';

const MOST_IN_PLAY = 1000;

function whereParty({ place, encounter, battle, wilds }: DelvingView): Spot | undefined {
  if (encounter ?? battle) return undefined;
  if (place.kind === 'wilds' && wilds) return coordinatesOf(wilds.truth?.at ?? wilds.at);
  return place.kind === 'dungeon' ? pointOf(place.at) : undefined;
}

function pieceOf(view: DelvingView, creature: Creature): Piece {
  const { place, party } = view;
  const at = creature.side === PARTY ? whereParty(view) : undefined;
  const { id, name, side, hp, maxHp, abilities, careers } = creature;
  const number = (
    key: string,
    label: string,
    value: number,
    least: number,
    most: number,
  ): Piece['numbers'][number] => ({ key, label, value, least, most });
  return {
    id,
    name,
    side,
    ...(at && { at }),
    numbers: [
      number('hp', 'Hit points', hp, 1, maxHp),
      number('maxHp', 'Full hit points', maxHp, 1, 1000),
      ...(abilities ? ABILITIES.map((key) => number(key, capitalized(key), abilities[key], 3, 18)) : []),
      ...(careers[0] ? [number('xp', 'Experience', careers[0].xp, 0, 10_000_000)] : []),
      ...(place.kind !== 'field' && side === PARTY
        ? [number('gold', 'The party’s purse', Math.floor(party.gold), 0, 100_000_000)]
        : []),
    ],
  };
}

function setNumber({ state }: Game, creature: Creature, key: string, value: number): void {
  const ability = ABILITIES.find((each) => each === key);
  if (ability && creature.abilities) creature.abilities[ability] = value;
  if (key === 'xp' && creature.careers[0]) creature.careers[0].xp = value;
  if (key === 'gold') state.party.gold = value;
  if (key === 'maxHp') Object.assign(creature, { maxHp: value, hp: Math.min(creature.hp, value) });
  if (key === 'hp')
    Object.assign(creature, { hp: value, conditions: creature.conditions.filter(({ id }) => id !== 'out-cold') });
}

/** Monsters that are added outside an encounter begin one. */
function add(game: Game, { side, figure }: Extract<Edict, { type: 'add' }>): void {
  const { state, play } = game;
  const { data: spec, error } = figureSchema.safeParse(figure);
  if (!spec) throw new Refusal(error.issues[0]?.message ?? 'That is not a figure.');
  if (side !== PARTY && side !== REFEREE) throw new Refusal('There is no such side.');
  const { count = 1 } = spec;
  if (Object.keys(state.creatures).length + count > MOST_IN_PLAY)
    throw new Refusal(`At most ${MOST_IN_PLAY} figures can be in play.`);
  const begins = side === REFEREE && !state.battle && !state.encounter;
  if (begins && placeRules(state).haven) throw new Refusal('Monsters cannot be brought into town.');
  const random = chance(game);
  const { name } = creatureFrom(random, () => random, spec);
  play.tell({ type: 'overruled', what: `brings in ${name}${count > 1 ? ` ×${count}` : ''}` });
  if (!begins) return addFigure(withDice(game, random), spec, side);
  const survivors = Array.from({ length: count }, (_, index) => ({
    ...creatureFrom(random, () => random, spec),
    name: count > 1 ? `${name} ${index + 1}` : name,
  }));
  const band = {
    monster: spec.monster ?? 'non-player-party',
    name: name.toLowerCase(),
    count,
    depth: groundOf(state).depth,
    lair: false,
    hitDice: 1,
    lairNearby: 0,
  };
  meet(withDice(game, random), band, { survivors });
}

/** An edict throws no open dice. */
function withDice({ state, play }: Game, dice: Dice): Game {
  return {
    state,
    play: {
      dice,
      listening: play.listening,
      world: (key) => play.world(key),
      tell: (event, audience) => play.tell(event, audience),
    },
  };
}

function move(game: Game, [x, y]: readonly [number, number]): void {
  const inside = [x, y].every((part) => Number.isInteger(part) && part >= 0 && part < MAX_SIDE);
  if (!inside || !isFooting(terrainAt(levelHere(game.state).map, cellAt(x, y))))
    throw new Refusal('There is no floor there.');
  game.play.tell({ type: 'overruled', what: 'moves the party' });
  halt(game.state);
  moveTo(game, cellAt(x, y));
}

const NUMBER_NAMES: Readonly<Record<string, string>> = { hp: 'hit points', maxHp: 'full hit points', xp: 'experience' };

/** A monster's new number is not told. */
function wordsFor(creature: Creature, edict: Extract<Edict, { type: 'set' | 'remove' }>): DelvingEvent {
  const [type, who] = ['overruled', actorOf(creature)] as const;
  if (edict.type === 'remove') return { type, what: 'removes', who };
  if (edict.key === 'gold') return { type, what: `sets the party’s purse to ${edict.value} gp` };
  const name = NUMBER_NAMES[edict.key] ?? edict.key;
  return { type, what: creature.side === PARTY ? `sets ${name} to ${edict.value} for` : `changes the ${name} of`, who };
}

function overrule(game: Game, edict: Edict): void {
  const { state, play } = game;
  if (edict.type === 'add') add(game, edict);
  else if (edict.type === 'move') (state.place.kind === 'wilds' ? moveOverland : move)(game, edict.to);
  else if (edict.type === 'reveal' && state.place.kind === 'wilds') revealOverland(game, edict.area);
  else if (edict.type === 'reveal') {
    const area = levelHere(state).map.rooms.find(({ key }) => key === edict.area)?.area ?? [];
    editChart(state, { exploration: withSeen(chartHere(state).exploration, cellsIn(area)) });
    play.tell({ type: 'overruled', what: 'draws a room on the party’s map' });
  } else {
    const creature = creatureOf(state, edict.figure);
    play.tell(wordsFor(creature, edict));
    if (edict.type === 'set') setNumber(game, creature, edict.key, edict.value);
    else if (state.battle) Object.assign(creature, { status: 'gone', hp: 0 });
    else discharge(state, creature.id);
    state.tasks = state.tasks.filter((task) => task.kind !== 'applicant' || task.employer in state.creatures);
  }
  if (state.battle) regroup(game);
  reviewCampaign(game);
  reckon(state);
}

export const refereeing: Refereeing<DelvingTypes> = {
  axes: ['x', 'y'],
  pieces: (view) =>
    Object.values(view.creatures)
      .filter(isAlive)
      .map((creature) => pieceOf(view, creature)),
  hiddenAreas(view) {
    const { place } = view;
    if (place.kind === 'wilds') return unchartedAreas(view);
    if (place.kind !== 'dungeon' || !place.level || !place.seen) return [];
    const exploration = { seen: place.seen, doors: {} };
    const unseen = place.level.map.rooms.filter(({ area }) => cellsIn(area).some((cell) => !isSeen(exploration, cell)));
    return unseen.map(({ key }) => ({ id: key, name: `${key}. ${place.level?.rooms[key]?.name ?? ''}` }));
  },
  overrule: (state, edict, play) => overrule({ state, play }, edict),
};
