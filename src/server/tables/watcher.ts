import { isDeepStrictEqual } from 'node:util';
import type { Viewer } from '../../core/game.ts';
import { diff } from '../../core/patch.ts';
import type { Change } from '../../core/record/position.ts';
import { type Frame, frameBetween, type Standing, standingOf } from '../../core/record/witness.ts';
import type { ServerMessage } from '../../protocol/socket.ts';
import { type Access, firstViewer } from './access.ts';
import type { SavedGame } from './saved-game.ts';

export interface Line {
  send(message: ServerMessage): void;
  hangUp(): void;
}

interface Shown {
  readonly view: unknown;
  readonly events: number;
  readonly standing: Standing;
}

/** One connection to a table, and what it has been shown. */
export class Watcher {
  viewer: Viewer;
  private shown: Shown | undefined;

  constructor(
    private readonly saved: SavedGame,
    readonly access: Access,
    readonly line: Line,
  ) {
    this.viewer = firstViewer(access, saved.summary);
  }

  /** Sends everything afresh. With `ifChanged`, a viewer who saw nothing of what was undone hears nothing. */
  async sync({ ifChanged = false } = {}): Promise<void> {
    const { viewer, shown } = this;
    const { game, position, summary: table } = this.saved;
    const view = game.rules.view(position.state, viewer);
    const log = await this.saved.logPage(viewer);
    const events = log.first + log.events.length;
    if (ifChanged && shown?.events === events && diff(shown.view, view).length === 0) return this.update([], false);
    const standing = standingOf(game, position, viewer);
    this.shown = { view, events, standing };
    this.line.send({ type: 'sync', table, sides: this.access.sides, viewer, view, log, standing });
  }

  /** Shows changes that are already saved. Unless it is `owed` an answer, a viewer who saw nothing hears nothing. */
  update(changes: readonly Change[], owed: boolean): void {
    if (!this.shown) return;
    const { game, position } = this.saved;
    let { view, events } = this.shown;
    const frames: Frame[] = [];
    for (const change of changes) {
      if (!change.step) continue;
      const after = game.rules.view(change.position.state, this.viewer);
      const frame = frameBetween(view, after, change.step.told, this.viewer);
      if (frame) frames.push(frame);
      events += frame?.events.length ?? 0;
      view = after;
    }
    const standing = standingOf(game, position, this.viewer);
    const news = frames.length > 0 || !isDeepStrictEqual(standing, this.shown.standing);
    this.shown = { view, events, standing };
    if (news || owed) this.line.send({ type: 'update', frames, standing });
  }
}
