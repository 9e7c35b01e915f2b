/** Bringing beings and barriers onto the map. */
import { toId } from '../../../core/names.ts';
import { gridOf, type Hex, spreadFrom } from '../../../hex/index.ts';
import { tallyOf } from '../combat/injury.ts';
import type { ArenaEvent, ArenaPlay } from '../events.ts';
import { bodyOf, covers, isFloor, occupantsOf } from '../facing.ts';
import { actorOf, isFighting } from '../figure.ts';
import { facingThatFits } from '../movement/step.ts';
import type { ArenaState, Figure } from '../state.ts';
import { beingOf } from './aiming.ts';
import { magicOf } from './effects.ts';
import { effectOf, freshKey, removePatches, tellMagic } from './enchant.ts';
import { burn, HITS_PASSING_FIRE, touch } from './harm.ts';
import type { Casting } from './spell.ts';
import type { Effect, Patch, TerrainKind } from './state.ts';
import { isHidden, patchAt } from './terrain.ts';

/** How long images, illusions and barriers last under the optional time limits. */
const TIME_LIMIT = 12;

/** A name and an id that no figure has had: "Wolf", then "Wolf 2". */
export function freshName(state: ArenaState, stem: string, first = 1): { id: string; name: string } {
  for (let number = first; ; number++) {
    const name = number === 1 ? stem : `${stem} ${number}`;
    const id = toId(name) || `figure-${number}`;
    if (!state.figures.some((figure) => figure.id === id || figure.sheet.name === name)) return { id, name };
  }
}

export function ownedBy(id: string, gear: Figure['ready']): Figure['ready'] {
  return gear.map((item) => ({ ...item, owner: id }));
}

/** The spell that keeps a new being here. However lucky the roll, it must be renewed. */
export function originFor(state: ArenaState, casting: Casting): Effect {
  const { spell, caster } = casting;
  return effectOf(
    state,
    { ...casting, multiplier: 1 },
    {
      knownTo: magicOf(state).secrets ? [caster.side] : null,
      ...(spell.unreal && { unreal: spell.unreal }),
      ...(spell.unreal && state.options.timeLimits && { turns: TIME_LIMIT }),
    },
  );
}

/** Adds a figure to the fight. It can do nothing until the next turn. */
export function enlist(state: ArenaState, figure: Figure): void {
  figure.turn.option = 'appear';
  state.figures.push(figure);
  tallyOf(state, figure);
}

/** Moves a figure that is not yet on the map to the nearest place where it fits. Returns false if there is none. */
export function findRoom(state: ArenaState, figure: Figure): boolean {
  for (const hex of spreadFrom(gridOf(state.map.hexes), [figure.hex]).keys()) {
    const facing = facingThatFits(state, figure, hex, figure.facing);
    if (facing === undefined) continue;
    Object.assign(figure, { hex, facing });
    return true;
  }
  return false;
}

function giveAway(state: ArenaState, hexes: readonly Hex[], play: ArenaPlay): void {
  for (const other of state.figures) {
    if (!isFighting(other) || !hexes.some((hex) => covers(other, hex)) || !isHidden(state, other)) continue;
    play.tell({ type: 'glimpse', figure: actorOf(other), hex: other.hex });
  }
}

/** One being, or two or three for a lucky roll. Any whose place is taken appears next to it. */
export function conjureBeing(state: ArenaState, casting: Casting, monster: string, play: ArenaPlay): void {
  const { caster, action, multiplier, spell } = casting;
  const origin = originFor(state, casting);
  const { secrets } = magicOf(state);
  for (let count = 0; count < multiplier; count++) {
    const model = beingOf(state, monster, caster, action.hex ?? caster.hex, action.facing ?? caster.facing);
    if (count === 0) giveAway(state, bodyOf(model), play);
    if (!findRoom(state, model)) return;
    const lurking = isHidden(state, { ...model, lurking: true });
    const { id, name } = freshName(state, lurking ? `Lurking ${model.sheet.name.toLowerCase()}` : model.sheet.name);
    const being = {
      ...model,
      id,
      sheet: { ...model.sheet, name },
      ready: ownedBy(id, model.ready),
      slung: ownedBy(id, model.slung),
    };
    enlist(state, { ...being, effects: [origin], conjured: true, ...(lurking && { lurking }) });
    const event: ArenaEvent = { type: 'magic', figure: actorOf(being), what: 'appeared' };
    const audience = { sides: [caster.side], ...(!lurking && { others: event }) };
    play.tell({ ...event, ...(spell.unreal && { unreal: spell.unreal }) }, secrets ? audience : undefined);
  }
}

/** A lucky roll spreads a barrier over two or three times the hexes, leaving alone those that anyone is seen in. */
function spread(state: ArenaState, hexes: readonly Hex[], kind: TerrainKind, multiplier: number): Hex[] {
  const isOpen = (hex: Hex): boolean =>
    isFloor(state, hex) && !patchAt(state, hex, kind) && occupantsOf(state, hex).every((one) => isHidden(state, one));
  const around = multiplier === 1 ? [] : [...spreadFrom(gridOf(state.map.hexes), hexes).keys()].slice(hexes.length);
  return [...hexes, ...around.filter(isOpen).slice(0, hexes.length * (multiplier - 1))];
}

/** A wall destroys an image in its hex, and fails where anyone else is. */
function clearForWall(state: ArenaState, hex: Hex, play: ArenaPlay): boolean {
  giveAway(state, [hex], play);
  return occupantsOf(state, hex).every((figure) => touch(state, figure, play));
}

export function layTerrain(
  state: ArenaState,
  casting: Casting,
  kind: TerrainKind,
  at: readonly Hex[],
  play: ArenaPlay,
): void {
  const { caster, spell, multiplier } = casting;
  const { secrets } = magicOf(state);
  const { unreal } = spell;
  const grid = gridOf(state.map.hexes);
  const hexes = spread(state, at, kind, multiplier)
    .filter((hex) => (kind === 'shadow' ? grid.has(hex) : isFloor(state, hex)))
    .filter((hex) => kind !== 'wall' || clearForWall(state, hex, play));
  if (hexes.length === 0) return tellMagic(play, caster, 'nothing-found', undefined, { sides: [caster.side] });
  const key = freshKey(state, casting);
  const turns = state.options.timeLimits && kind !== 'slippery' ? TIME_LIMIT : null;
  const patches = hexes.map((hex): Patch => {
    const secret =
      secrets && (spell.secret === true || (kind !== 'shadow' && patchAt(state, hex, 'shadow') !== undefined));
    return {
      key,
      caster: caster.id,
      turns,
      knownTo: secret ? [caster.side] : null,
      kind,
      hex,
      ...(unreal && { unreal }),
    };
  });
  state.terrain = [...state.terrain, ...patches];
  const event: ArenaEvent = { type: 'terrain', kind, hexes, change: 'appears' };
  const seen = patches.filter(({ knownTo }) => knownTo === null).map(({ hex }) => hex);
  const audience = { sides: [caster.side], ...(seen.length > 0 && { others: { ...event, hexes: seen } }) };
  play.tell({ ...event, ...(unreal && { unreal }) }, secrets ? audience : undefined);
  if (kind === 'wall' && unreal !== 'image') {
    removePatches(state, (patch) => patch.kind === 'fire' && hexes.includes(patch.hex), play);
  }
  for (const figure of state.figures.filter((each) => isFighting(each) && !each.aloft)) {
    const patch = patches.find(({ hex }) => covers(figure, hex));
    if (patch && kind === 'fire') burn(state, figure, patch, HITS_PASSING_FIRE, play);
    else if (patch?.unreal === 'image') removePatches(state, (each) => each.key === key, play);
  }
}
