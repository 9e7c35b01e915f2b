/** Castings worth trying. A spell can be put in far more places than are listed here. */
import { type Direction, distance, footprint, type Hex, megahexOf, neighbors, turned } from '../../../hex/index.ts';
import { gapBetween, isFloor, NEAREST_TURNS, occupantsOf } from '../facing.ts';
import { isOnMap } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';
import { beingOf, creationHexes, facingFoe, mayHideFoes, placeRefusal, terrainRefusal } from './aiming.ts';
import { spellRefusal } from './casting.ts';
import { spellOf } from './effects.ts';
import type { Aim, Spell } from './spell.ts';
import type { CastAction } from './state.ts';
import { NOWHERE } from './terrain.ts';
import { editionOf } from '../edition.ts';

type Pointing = Pick<CastAction, 'target' | 'hex' | 'hexes' | 'facing' | 'swap'>;

const PLACES_LISTED = 2;

export function spellsKnownBy(view: Scene, figure: Figure): Spell[] {
  return (figure.sheet.spells ?? []).map((id) => spellOf(view, id));
}

/** The facing nearest to the one wanted with which a being can be conjured in a hex. */
export function facingToConjure(view: Scene, caster: Figure, monster: string, hex: Hex): Direction | undefined {
  const being = beingOf(view, monster, caster, hex, facingFoe(view, caster, hex));
  return (being.sheet.size === 1 ? [0] : NEAREST_TURNS)
    .map((sixths) => turned(being.facing, sixths))
    .find((facing) => !placeRefusal(view, caster, { ...being, facing }));
}

/** Up to `most` of these hexes that join on to the first, taking them in the order given. */
export function clusterOf(hexes: readonly Hex[], most: number): Hex[] {
  const cluster = hexes.slice(0, 1);
  while (cluster.length < most) {
    const next = hexes.find((hex) => !cluster.includes(hex) && cluster.some((part) => distance(part, hex) === 1));
    if (next === undefined) break;
    cluster.push(next);
  }
  return cluster;
}

export function visibleFigures(view: Scene): Figure[] {
  return view.figures.filter((figure) => isOnMap(figure) && figure.status !== 'dead' && figure.hex !== NOWHERE);
}

/** Hexes in order of their distance from the nearest enemy in view. */
export function towardsFoes(view: Scene, caster: Figure, hexes: readonly Hex[]): Hex[] {
  const foes = visibleFigures(view).filter(({ side, status }) => side !== caster.side && status === 'fighting');
  const gaps = new Map(hexes.map((hex) => [hex, Math.min(1000, ...foes.map((foe) => distance(hex, foe.hex)))]));
  return hexes.toSorted((one, other) => (gaps.get(one) ?? 0) - (gaps.get(other) ?? 0));
}

function pointingsOf(view: Scene, caster: Figure, aim: Aim, near: () => readonly Hex[]): Pointing[] {
  const figures = visibleFigures(view);
  const each = figures.map(({ id }) => ({ target: id }));
  switch (aim.at) {
    case 'nothing':
      return [{}];
    case 'figure': {
      const terrain = aim.orHex ? view.terrain.map(({ hex }) => hex) : [];
      const guesses = mayHideFoes(view, caster) ? near().slice(0, PLACES_LISTED) : [];
      return [...each, ...[...new Set([...terrain, ...guesses])].map((hex) => ({ hex }))];
    }
    case 'megahex':
      return [...figures.map(({ hex }) => ({ hex })), ...(aim.orFigure ? each : [])];
    case 'destination': {
      const empty = near().filter((hex) => occupantsOf(view, hex).length === 0);
      return [...empty.slice(0, 1), ...empty.slice(-1)].map((hex) => ({ hex, facing: facingFoe(view, caster, hex) }));
    }
    case 'being': {
      const size = editionOf(view).tables.monsters.find(({ id }) => id === aim.monster)?.traits.size ?? 1;
      const free = new Set(near().filter((hex) => isFloor(view, hex) && occupantsOf(view, hex).length === 0));
      const places: Pointing[] = [];
      for (const hex of free) {
        const wanted = facingFoe(view, caster, hex);
        const facing = NEAREST_TURNS.map((sixths) => turned(wanted, sixths)).find((each) =>
          footprint(size, each).body.every((offset) => free.has(hex + offset)),
        );
        if (facing !== undefined && places.push({ hex, facing }) === PLACES_LISTED) break;
      }
      return places;
    }
    case 'barrier': {
      const free = (hex: Hex): boolean => aim.terrain !== 'wall' || occupantsOf(view, hex).length === 0;
      const open = near().filter((hex) => free(hex) && !terrainRefusal(view, aim, hex));
      const byCaster = open.toSorted((one, other) => distance(one, caster.hex) - distance(other, caster.hex));
      return [open, byCaster].map((hexes) => ({ hexes: clusterOf(hexes, aim.most) }));
    }
    case 'double':
      return figures.flatMap((figure) => {
        const around = figure.sheet.size === 1 ? neighbors(figure.hex) : near();
        const hex = around.find(
          (at) => occupantsOf(view, at).length === 0 && gapBetween({ ...figure, hex: at }, figure) === 1,
        );
        return hex === undefined ? [] : [false, true].map((swap) => ({ target: figure.id, hex, swap }));
      });
  }
}

/** Some of these will be refused. */
export function castingsOf(view: Scene, caster: Figure, spells = spellsKnownBy(view, caster)): CastAction[] {
  let hexes: Hex[] | undefined;
  const near = (): Hex[] => (hexes ??= towardsFoes(view, caster, creationHexes(view, caster)));
  return spells.flatMap((spell) => {
    if (spellRefusal(view, caster, spell)) return [];
    const base: CastAction = { type: 'cast', figure: caster.id, spell: spell.id };
    const reached = (): readonly Hex[] =>
      spell.inOwnMegahex ? near().filter((hex) => megahexOf(hex) === megahexOf(caster.hex)) : near();
    const forms = (spell.choices?.(view, caster, undefined) ?? []).filter(({ aim }) => aim);
    const pointed = forms.flatMap(({ id, aim = spell.aim }) =>
      pointingsOf(view, caster, aim, near).map((pointing) => ({ ...base, ...pointing, choice: id })),
    );
    const plain = (forms.length > 0 ? [] : pointingsOf(view, caster, spell.aim, reached)).flatMap((pointing) => {
      const target = view.figures.find(({ id }) => id === pointing.target);
      const choices = spell.choices?.(view, caster, target) ?? [];
      const action = { ...base, ...pointing };
      return choices.length > 0 ? choices.map(({ id }) => ({ ...action, choice: id })) : [action];
    });
    const actions: CastAction[] = [...pointed, ...plain];
    return spell.variable ? actions.flatMap((action) => [1, 2, 3].map((st) => ({ ...action, st }))) : actions;
  });
}
