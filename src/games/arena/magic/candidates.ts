/** Castings worth trying. A spell can be put in far more places than are listed here. */
import {
  type Direction,
  distance,
  footprint,
  type Hex,
  megahexOf,
  neighbors,
  type Size,
  turned,
} from '../../../hex/index.ts';
import { gapBetween, isFloor, NEAREST_TURNS, occupantsOf } from '../facing.ts';
import { findFigure, isOnMap } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';
import { beingOf, creationHexes, facingFoe, mayHideFoes, placeRefusal, terrainRefusal } from './aiming.ts';
import { spellRefusal } from './casting.ts';
import { spellOf } from './effects.ts';
import type { Aim, Spell } from './spell.ts';
import type { CastAction } from './state.ts';
import { NOWHERE } from './terrain.ts';
import { editionOf } from '../edition.ts';

type Pointing = Pick<CastAction, 'target' | 'hex' | 'hexes' | 'facing' | 'swap'>;

type Writable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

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
  const gapAt = (hex: Hex): number => foes.reduce((gap, foe) => Math.min(gap, distance(hex, foe.hex)), 1000);
  return hexes
    .map((hex) => ({ hex, gap: gapAt(hex) }))
    .sort((one, other) => one.gap - other.gap)
    .map(({ hex }) => hex);
}

function sizeOf(view: Scene, monster: string): Size {
  return editionOf(view).tables.monsters.find(({ id }) => id === monster)?.traits.size ?? 1;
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
      const size = sizeOf(view, aim.monster);
      const isFree = (hex: Hex): boolean =>
        near().includes(hex) && isFloor(view, hex) && occupantsOf(view, hex).length === 0;
      const places: Pointing[] = [];
      for (const hex of near()) {
        if (!isFree(hex)) continue;
        const wanted = facingFoe(view, caster, hex);
        const turn = NEAREST_TURNS.find((sixths) =>
          footprint(size, turned(wanted, sixths)).body.every((offset) => isFree(hex + offset)),
        );
        if (turn !== undefined && places.push({ hex, facing: turned(wanted, turn) }) === PLACES_LISTED) break;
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

/** Aims with the same key can be pointed at the same places. */
function keyOf(view: Scene, aim: Aim): string | number | Aim {
  if (aim.at === 'being') return sizeOf(view, aim.monster);
  if (aim.at === 'barrier') return aim.terrain + aim.most;
  return aim.at === 'double' ? aim.at : aim;
}

const STRENGTHS = [1, 2, 3];

/** Lists one wizard's castings. Its spells share most of their places, so each is found once. */
export class Repertoire {
  private hexes: Hex[] | undefined;
  private readonly pointings = new Map<unknown, Pointing[]>();

  constructor(
    private readonly view: Scene,
    readonly caster: Figure,
  ) {}

  private near(): Hex[] {
    const { view, caster } = this;
    return (this.hexes ??= towardsFoes(view, caster, creationHexes(view, caster)));
  }

  private pointingsFor({ inOwnMegahex }: Spell, aim: Aim): Pointing[] {
    const { view, caster } = this;
    if (inOwnMegahex) {
      const own = this.near().filter((hex) => megahexOf(hex) === megahexOf(caster.hex));
      return pointingsOf(view, caster, aim, () => own);
    }
    const key = keyOf(view, aim);
    let found = this.pointings.get(key);
    if (!found) this.pointings.set(key, (found = pointingsOf(view, caster, aim, () => this.near())));
    return found;
  }

  /** Some of these will be refused. `wanted` saves listing those with an aim that is of no interest. */
  castings(spell: Spell, wanted: (aim: Aim) => boolean = () => true): CastAction[] {
    const { view, caster } = this;
    if (spellRefusal(view, caster, spell)) return [];
    const actions: CastAction[] = [];
    const add = (pointing: Pointing, choice?: string): void => {
      for (const st of spell.variable ? STRENGTHS : [undefined]) {
        // Several times faster than spreading, for objects of so many shapes.
        const action: Writable<CastAction> = { type: 'cast', figure: caster.id, spell: spell.id };
        Object.assign(action, pointing);
        if (choice !== undefined) action.choice = choice;
        if (st !== undefined) action.st = st;
        actions.push(action);
      }
    };
    const forms = spell.choices?.(view, caster, undefined).filter(({ aim }) => aim) ?? [];
    for (const { id, aim = spell.aim } of forms) {
      if (wanted(aim)) for (const pointing of this.pointingsFor(spell, aim)) add(pointing, id);
    }
    if (forms.length > 0 || !wanted(spell.aim)) return actions;
    for (const pointing of this.pointingsFor(spell, spell.aim)) {
      const choices = spell.choices?.(view, caster, findFigure(view, pointing.target ?? '')) ?? [];
      if (choices.length === 0) add(pointing);
      for (const { id } of choices) add(pointing, id);
    }
    return actions;
  }
}

/** Some of these will be refused. */
export function castingsOf(view: Scene, caster: Figure, spells = spellsKnownBy(view, caster)): CastAction[] {
  const repertoire = new Repertoire(view, caster);
  return spells.flatMap((spell) => repertoire.castings(spell));
}
