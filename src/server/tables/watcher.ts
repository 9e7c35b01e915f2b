import { isDeepStrictEqual } from 'node:util';
import type { Viewer } from '../../core/game.ts';
import { diff } from '../../core/patch.ts';
import type { Change } from '../../core/record/position.ts';
import { type Frame, frameBetween } from '../../core/record/witness.ts';
import type { CompanyView } from '../../protocol/company.ts';
import type { SeatStanding, ServerMessage } from '../../protocol/socket.ts';
import type { Seat } from '../company/company.ts';
import { companyView } from '../company/joining.ts';
import { noSuchTable } from '../storage/tables.ts';
import type { Visitor } from '../visitors.ts';
import { type Access, accessTo, firstViewer, maySee, summaryFor } from './access.ts';
import type { Asides } from './asides.ts';
import type { SavedGame } from './saved-game.ts';
import { standingFor } from './standing.ts';

export interface Line {
  send(message: ServerMessage): void;
  hangUp(): void;
}

/** What a watcher needs of its table. */
interface Watched {
  readonly saved: SavedGame;
  readonly asides: Asides;
  isPresent(seat: Seat): boolean;
}

interface Shown {
  readonly view: unknown;
  readonly events: number;
  readonly standing: SeatStanding;
  readonly place: string;
}

function placeOf({ seat, sides }: Access): string {
  return `${seat?.id} ${sides}`;
}

/** One connection to a table, and what it has been shown. */
export class Watcher {
  viewer: Viewer;
  private shown: Shown | undefined;

  constructor(
    private readonly table: Watched,
    readonly visitor: Visitor,
    readonly line: Line,
  ) {
    this.viewer = firstViewer(this.access, table.saved.summary);
  }

  /** Read afresh each time, since a seat can be taken away. */
  get accessIfAny(): Access | undefined {
    return accessTo(this.table.saved.listing, this.visitor);
  }

  get access(): Access {
    const access = this.accessIfAny;
    if (!access) throw noSuchTable();
    return access;
  }

  /** Its seat or its sides have changed, or the view that it has is no longer allowed. */
  get isMisplaced(): boolean {
    const { access } = this;
    return this.shown?.place !== placeOf(access) || !maySee(access, this.table.saved.summary, this.viewer);
  }

  /** Sends everything afresh. With `ifChanged`, a viewer who saw nothing of what was undone hears nothing. */
  async sync({ ifChanged = false } = {}): Promise<void> {
    const { access, shown } = this;
    const { saved, asides } = this.table;
    if (shown && this.isMisplaced) this.viewer = firstViewer(access, saved.summary);
    const { viewer } = this;
    const view = saved.game.rules.view(saved.position.state, viewer);
    const log = await saved.logPage(viewer);
    const events = log.first + log.events.length;
    if (ifChanged && shown?.events === events && diff(shown.view, view).length === 0) return this.update([]);
    const standing = standingFor(saved, asides, access, viewer);
    const company = this.company();
    const shared = company && { company, remarks: await saved.remarks() };
    const table = summaryFor(saved.listing, access);
    this.shown = { view, events, standing, place: placeOf(access) };
    this.line.send({ type: 'sync', table, sides: access.sides, viewer, view, log, standing, ...shared });
  }

  /** Shows changes that are already saved. Unless it is `owed` an answer, a viewer who saw nothing hears nothing. */
  update(changes: readonly Change[], { owed = false, aside = false } = {}): void {
    if (!this.shown) return;
    const { saved, asides } = this.table;
    let { view, events } = this.shown;
    const frames: Frame[] = [];
    for (const change of changes) {
      if (!change.step) continue;
      const after = saved.game.rules.view(change.position.state, this.viewer);
      const frame = frameBetween(view, after, change.step.told, this.viewer);
      if (frame) frames.push(frame);
      events += frame?.events.length ?? 0;
      view = after;
    }
    const standing = standingFor(saved, asides, this.access, this.viewer);
    const news = frames.length > 0 || !isDeepStrictEqual(standing, this.shown.standing);
    const undisturbed = aside && standing.status.kind === 'asked' && this.shown.standing.status.kind === 'asked';
    this.shown = { ...this.shown, view, events, standing };
    if (news || owed) this.line.send({ type: 'update', frames, standing, ...(undisturbed && { aside }) });
  }

  showCompany(): void {
    const company = this.company();
    if (company) this.line.send({ type: 'company', company, table: summaryFor(this.table.saved.listing, this.access) });
  }

  private company(): CompanyView | undefined {
    const { company } = this.table.saved.listing;
    const { seat } = this.access;
    return company && seat && companyView(company, seat, (each) => each === seat || this.table.isPresent(each));
  }
}
