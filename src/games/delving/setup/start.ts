import { must } from '../../../core/errors.ts';
import type { Play, Side } from '../../../core/game.ts';
import { wingsOf } from '../air/fliers.ts';
import { startBattle } from '../combat/battle.ts';
import { mount } from '../combat/mounted.ts';
import { emptyDomain } from '../domain/state.ts';
import { enlist, groundOf } from '../engine/game.ts';
import { registry } from '../engine/registry.ts';
import { enterLevel } from '../explore/travel.ts';
import { MORNING } from '../model/calendar.ts';
import { PARTY } from '../model/creature.ts';
import { noValuables } from '../model/item.ts';
import type { TownPlace } from '../scenes.ts';
import { fillFirstHitDie } from '../town/heroes.ts';
import type { DelvingState, Game } from '../state.ts';
import type { DelvingEvent } from '../unions.ts';
import { goOutside } from '../wilds/journey.ts';
import { newOverland, newWilds } from '../wilds/lands.ts';
import { tendHorses } from '../wilds/mounts.ts';
import { creatureFrom, type FigureSpec, steedFor } from './figure.ts';
import type { DelvingSetup, Outset } from './setup.ts';

export function blankState({ options, campaign }: Pick<DelvingSetup, 'options' | 'campaign'>): DelvingState {
  return {
    options,
    campaign,
    creatures: {},
    party: {
      order: [],
      gold: 0,
      haul: noValuables(),
      finds: [],
      unbankedXp: 0,
      routine: { listen: true, search: false },
      sinceRest: 0,
      restOwed: 0,
      hunger: 0,
    },
    place: { kind: 'field' },
    tasks: [],
    town: { paidUntil: MORNING, rumours: [], estates: [] },
    domain: emptyDomain(),
    atlas: { sites: {}, levels: {}, charts: {} },
    serial: 0,
    draws: 0,
    turnOver: false,
    record: {
      minute: MORNING,
      turn: 0,
      tallies: {},
      expeditions: 0,
      homecomings: 0,
      goldRecovered: 0,
      deepest: 0,
      slain: {},
      fallen: [],
      wipeOuts: 0,
    },
  };
}

/** Brings all of a figure's `count` into play. */
export function addFigure({ state, play }: Game, spec: FigureSpec, side: Side, entry?: number): void {
  const { count = 1 } = spec;
  for (let number = 1; number <= count; number++) {
    const creature = creatureFrom(play.dice, () => play.world(`item ${state.serial} ${++state.draws}`), spec);
    if (count > 1) creature.name += ` ${number}`;
    if (side === PARTY && !spec.monster) creature.role = 'hero';
    if (side === PARTY && state.campaign && (creature.types.includes('horse') || wingsOf(creature)))
      creature.role = 'animal';
    if (creature.role === 'hero' && spec.hp === undefined) fillFirstHitDie(state, creature);
    if (spec.gold && side === PARTY && state.campaign) state.party.gold += spec.gold;
    else if (spec.gold) creature.gold = spec.gold;
    if (entry !== undefined) creature.entry = entry;
    enlist(state, creature, side);
    if (spec.mount)
      mount(creature, enlist(state, steedFor(play.dice, creature, spec.mount, spec.hp !== undefined), side));
  }
}

const HOME_SITE = 'home';

export function homeTown({ campaign }: DelvingState): TownPlace {
  return { kind: 'town', name: must(campaign).town, ...(!campaign?.overland && { site: HOME_SITE }) };
}

function beginCampaign(game: Game, outset: Outset): void {
  const { site, world, gold, depth } = outset;
  const { state, play } = game;
  const town = homeTown(state);
  const overland = newOverland(world ?? play.world('the wide world').fraction().toString(36).slice(2));
  state.atlas = { ...state.atlas, sites: { [HOME_SITE]: { ...site, exit: town } }, overland };
  state.wilds = newWilds();
  state.place = { ...town };
  state.party.gold += gold;
  for (const chapter of registry.chapters) chapter.onOutset?.(game, outset);
  if (outset.ship ?? outset.flying) return;
  if (state.campaign?.overland) return goOutside(game);
  if (depth === undefined) return play.tell({ type: 'in-town', town: town.name, minute: state.record.minute });
  state.record.expeditions++;
  enterLevel(game, HOME_SITE, depth);
}

const SET_FIGHT_FEET = 60;

export function start(setup: DelvingSetup, play: Play<DelvingEvent>): DelvingState {
  const game = { state: blankState(setup), play };
  setup.figures.forEach((figures, side) => figures.forEach((spec, entry) => addFigure(game, spec, side, entry)));
  if (setup.outset) {
    beginCampaign(game, setup.outset);
    tendHorses(game);
    return game.state;
  }
  const feet = setup.engaged ? 10 : SET_FIGHT_FEET;
  startBattle(game, { ...groundOf(game.state), feet, surprised: [], lair: false, canFlee: true });
  return game.state;
}
