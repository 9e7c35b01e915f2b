import { isSeen } from '../../../src/dungeon/index.ts';
import type { Disguise } from '../secrets.ts';

/** Rewrites every room, trap and treasure that the party has not found, its followers' loyalty, its foes' insides and its true hex. */
export const disguise: Disguise = (state, viewer, random) => {
  if (!state.campaign || viewer === 1) return;
  state.draws += 7;
  for (const holding of state.domain.holdings) holding.raidIn = random.between(1, 99);
  // A resident who stands before the party is a part of the world that it does know.
  if (!state.tasks.some(({ kind }) => kind === 'audience'))
    state.atlas.overland = { ...state.atlas.overland, seed: 'another world', changed: {}, troves: {} };
  if (state.place.kind === 'wilds') {
    // Three hexes from where it was, and none the wiser.
    state.place.at += 3;
    Object.assign(state.wilds, { astray: state.wilds.astray - 3, veer: 1, checks: 9, misdrawn: [] });
  }
  for (const [key, level] of Object.entries(state.atlas.levels)) {
    const chart = state.atlas.charts[key];
    if (!chart) {
      Reflect.deleteProperty(state.atlas.levels, key);
      continue;
    }
    const marked = (at) => chart.marks.some((mark) => mark.at === at);
    level.rivals = ['nobody'];
    level.traps = [];
    level.caches = level.caches.filter(({ at, hidden }) => marked(at) && !hidden);
    level.map.stairs = level.map.stairs.filter(({ at }) => isSeen(chart.exploration, at));
    for (const room of Object.values(level.rooms)) {
      Object.assign(room, { name: 'Elsewhere', description: 'Nothing.', clues: [], feature: undefined });
      if (room.occupants) room.occupants = { band: { ...room.occupants.band, name: 'others', count: 99 } };
    }
  }
  if (state.encounter?.surprised.includes(1)) state.encounter.reaction = random.pick(['hostile', 'positive']);
  for (const creature of Object.values(state.creatures)) {
    if (creature.service) creature.service.loyalty = random.between(4, 17);
    for (const item of creature.items)
      if (item.nature && !item.known && !item.inUse) item.nature.charges = random.below(99);
    if (creature.side === 0) continue;
    creature.items = creature.items.filter(({ inUse }) => inUse);
    creature.languages = [];
    const [career] = creature.careers;
    if (career) career.level++;
    if (
      !state.encounter?.parleys &&
      creature.role !== 'hero' &&
      !creature.careers.some((each) => each.class === 'cleric')
    )
      creature.alignment = random.pick(['lawful', 'neutral', 'chaotic']);
    if (creature.hp > 0) Object.assign(creature, { hp: creature.hp + 3, maxHp: creature.maxHp + 3 });
  }
};
