/** What the map is like for one moving figure: Melee, section V. */
import {
  type Direction,
  DIRECTIONS,
  distance,
  footprint,
  type Grid,
  gridOf,
  type Hex,
  turned,
} from '../../../hex/index.ts';
import type { Gait } from '../actions.ts';
import { editionOf } from '../edition.ts';
import {
  areEnough,
  bodyOf,
  covers,
  engagersOf,
  frontHexes,
  gapBetween,
  isEngaged,
  NEAREST_TURNS,
  shapeOf,
} from '../facing.ts';
import { isFallen, isFighting, isFoe, isOnMap, movementAllowance } from '../figure.ts';
import type { Figure, Scene } from '../state.ts';
import { fearsFire } from '../magic/terrain.ts';

const BLOCKED = 1;
const BODY = 2;
/** Someone still in the fight is here, if only lying down, so no move can end here. */
const TAKEN = 4;
const FRONT = 8;

const CRAWL = 2;
/** The MA to step carefully onto a body, or to leap it. */
export const OVER_A_BODY = 3;

export class Ground {
  readonly grid: Grid;
  /** The MA that this move may spend. */
  readonly budget: number;
  /** The enemies that the figure must stay next to. Empty unless it is engaged. */
  readonly engagers: readonly Figure[];
  private readonly marks: Uint8Array;
  /** One front hex is enough to stop it. */
  private readonly small: boolean;
  /** It flies over whatever is in the way. */
  private readonly soars: boolean;
  private readonly wholeBody: boolean;
  /** Small enemies cannot hold it. */
  private readonly breaksAway: boolean;
  /** It is engaged, and may still go as far as it likes around its enemies. */
  private readonly shiftsFar: boolean;

  constructor(
    readonly view: Scene,
    readonly figure: Figure,
    readonly gait: Gait = {},
  ) {
    const edition = editionOf(view);
    this.grid = gridOf(view.map.hexes);
    this.marks = new Uint8Array(this.grid.hexes.length);
    this.small = figure.sheet.size === 1 && edition.foesToEngage(figure) === 1;
    this.soars = gait.fly === true && !view.map.roofed;
    this.wholeBody = figure.sheet.size > 1 && edition.customs?.wholeBodyMoves === true;
    for (const { hex, kind } of view.terrain) {
      if (kind === 'wall' || (kind === 'fire' && fearsFire(view, figure) && !covers(figure, hex)))
        this.mark(hex, BLOCKED | TAKEN);
    }
    for (const other of view.figures) {
      if (other.id === figure.id || !isOnMap(other)) continue;
      if (edition.clearsTheFallen && !isFighting(other)) continue;
      const mark = (isFallen(other) && !edition.clearsTheFallen ? BODY : BLOCKED) | (isFighting(other) ? TAKEN : 0);
      for (const offset of shapeOf(other).body) this.mark(other.hex + offset, mark);
      const engages = isFoe(figure, other) && (!this.soars || other.aloft) && edition.engages(other);
      if (engages) for (const hex of frontHexes(other)) this.mark(hex, FRONT);
    }
    const engagers = engagersOf(view, figure);
    this.engagers = areEnough(view, figure, engagers) ? engagers : [];
    const allowance = figure.aloft && !gait.fly ? 0 : movementAllowance(view, figure, gait.fly === true);
    const staysEngaged = edition.customs?.largeFiguresStayEngaged === true;
    this.breaksAway = this.wholeBody && !staysEngaged;
    this.shiftsFar = staysEngaged && figure.sheet.size >= 4 && this.engagers.length > 0;
    if (this.engagers.length > 0 && !this.shiftsFar) this.budget = Math.min(1, allowance);
    else this.budget = figure.posture === 'standing' ? allowance : Math.min(CRAWL, allowance);
  }

  private mark(hex: Hex, mark: number): void {
    const index = this.grid.indexOf(hex);
    if (index >= 0) this.marks[index] = (this.marks[index] as number) | mark;
  }

  /** Whether a hex is on the map and has none of these marks. */
  private lacks(hex: Hex, marks: number): boolean {
    const index = this.grid.indexOf(hex);
    return index >= 0 && ((this.marks[index] as number) & marks) === 0;
  }

  private bodyLacks(hex: Hex, facing: Direction, marks: number): boolean {
    const { size } = this.figure.sheet;
    if (size === 1) return this.lacks(hex, marks);
    return footprint(size, facing).body.every((offset) => this.lacks(hex + offset, marks));
  }

  /** The way that the figure faces as it steps into a hex, or -1 if it cannot get in. */
  facingInto(hex: Hex, heading: Direction): Direction {
    const marks = this.soars ? 0 : BLOCKED;
    if (this.figure.sheet.size === 1) return this.lacks(hex, marks) ? heading : -1;
    const turn = NEAREST_TURNS.find((sixths) => this.bodyLacks(hex, turned(heading, sixths), marks));
    return turn === undefined ? -1 : turned(heading, turn);
  }

  /** Whether a body lies here that the figure must step over. */
  trips(hex: Hex): boolean {
    return !this.lacks(hex, BODY) && !this.gait.fly && this.figure.posture === 'standing';
  }

  /** Whether the figure must stop here, being engaged. */
  halts(hex: Hex, facing: Direction): boolean {
    // A dragon's body can trail any way as its head goes round.
    if (this.shiftsFar) return !DIRECTIONS.some((way) => this.keepsContact(hex, way));
    if (this.bodyLacks(hex, facing, FRONT)) return false;
    return this.small || isEngaged(this.view, this.figure, { sheet: this.figure.sheet, hex, facing });
  }

  hasRoom(hex: Hex, facing: Direction): boolean {
    return this.bodyLacks(hex, facing, TAKEN);
  }

  keepsContact(hex: Hex, facing: Direction): boolean {
    if (this.engagers.length === 0) return true;
    const pose = { sheet: this.figure.sheet, hex, facing };
    return this.engagers.every((foe) => gapBetween(pose, foe) === 1 || (this.breaksAway && foe.sheet.size === 1));
  }

  /** How far the part that goes farthest moves, where that counts. A giant turns in its own three hexes for nothing. */
  sweep(hex: Hex, facing: Direction): number {
    if (!this.wholeBody) return 0;
    const from = bodyOf(this.figure);
    const to = bodyOf({ sheet: this.figure.sheet, hex, facing });
    return to.every((part) => from.includes(part))
      ? 0
      : Math.max(...to.map((part, index) => distance(part, from[index] as Hex)));
  }

  /** What a move costs whose head has spent this much. */
  costOf(walked: number, hex: Hex, facing: Direction): number {
    if (!this.wholeBody) return walked;
    const sweep = this.sweep(hex, facing);
    return sweep === 0 && walked <= 1 ? 0 : Math.max(walked, sweep);
  }

  canEnd(hex: Hex, facing: Direction): boolean {
    return this.hasRoom(hex, facing) && this.keepsContact(hex, facing) && this.sweep(hex, facing) <= this.budget;
  }
}
