import { Refusal } from '../../core/errors.ts';
import type { Side } from '../../core/game.ts';
import { automaticInput, awaiting, type Input } from '../../core/record/advance.ts';
import type { Change, Position } from '../../core/record/position.ts';
import { HUMAN } from '../../protocol/api.ts';
import { explain, report } from '../errors.ts';
import { Overtaken } from '../storage/tables.ts';
import { type Errand, MOST_STEPS_UNATTENDED, type Plan } from '../thinking/plan.ts';
import type { Thinker } from '../thinking/thinker.ts';
import { type Access, humanSides } from './access.ts';
import { Queue } from './queue.ts';
import { run } from './run.ts';
import type { SavedGame } from './saved-game.ts';
import { type Line, Watcher } from './watcher.ts';

/** A game being played: it takes inputs in order, stores them, shows them, and lets the computer answer. */
export class Table {
  private readonly queue = new Queue();
  private readonly watchers = new Set<Watcher>();
  private computerIsPlaying = false;
  private computerDone = Promise.resolve();
  closed = false;

  constructor(
    readonly saved: SavedGame,
    private readonly thinker: Thinker,
  ) {}

  /** With no human side, the game moves only when a watcher asks for more. */
  get paced(): boolean {
    return humanSides(this.saved.summary).length === 0;
  }

  get idle(): boolean {
    return this.watchers.size === 0 && !this.computerIsPlaying && this.queue.length === 0;
  }

  get bots(): Errand['bots'] {
    return this.saved.summary.sides.map(({ player }) => (player === HUMAN ? undefined : player));
  }

  /** Runs a task while nothing else can change the table. */
  exclusively<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.queue.run(() => {
      if (this.closed) throw new Refusal('The table has closed.');
      return task();
    });
  }

  async join(access: Access, line: Line): Promise<Watcher> {
    const watcher = await this.exclusively(async () => {
      const joined = new Watcher(this.saved, access, line);
      await joined.sync();
      this.watchers.add(joined);
      return joined;
    });
    this.thinker.prepare(this.saved.game);
    void this.wake();
    return watcher;
  }

  leave(watcher: Watcher): void {
    this.watchers.delete(watcher);
  }

  sit(watcher: Watcher, side: Side): Promise<void> {
    return this.exclusively(() => {
      watcher.viewer = side;
      return watcher.sync();
    });
  }

  /** Plays the inputs that `choose` gives for the position as it is by then. It may refuse instead. */
  async play(choose: (position: Position) => readonly Input[], asker?: Watcher): Promise<void> {
    await this.exclusively(async () => {
      const { game, position } = this.saved;
      const changes = await run(game.rules, position, choose(position), !this.paced);
      await this.commit(changes);
      await this.show(changes, asker);
    });
    if (asker) void this.wake();
  }

  /** Thinking holds nothing up, so the table may have moved on by the time that the plan is ready. */
  async think(errand: Errand): Promise<Plan> {
    const plan = await this.thinker.think(this.saved.game, errand);
    if (plan.botFailure !== undefined) {
      const tag = report(`A bot at table ${this.saved.summary.id}`, plan.botFailure);
      this.announce(`The computer could not decide, and chose at random. The server’s console has why, under ${tag}.`);
    }
    return plan;
  }

  /** Lets the computer play until a person must decide. It never fails: the watchers are told instead. */
  wake(): Promise<void> {
    if (!this.computerIsPlaying && !this.paced) this.computerDone = this.playComputer();
    return this.computerDone;
  }

  /** Sends everyone away, then waits for any step that is being stored. */
  async close(farewell?: string): Promise<void> {
    this.shut(farewell);
    await this.queue.run(() => undefined);
  }

  private shut(farewell?: string): void {
    this.closed = true;
    for (const { line } of this.watchers) {
      if (farewell) line.send({ type: 'refused', message: farewell, fatal: true });
      line.hangUp();
    }
    this.watchers.clear();
  }

  private announce(message: string): void {
    for (const { line } of this.watchers) line.send({ type: 'refused', message });
  }

  private async commit(changes: readonly Change[]): Promise<void> {
    try {
      await this.saved.commit(changes);
    } catch (error) {
      // Reconnecting reads the game afresh.
      if (error instanceof Overtaken) this.shut();
      throw new Refusal(explain(error, 'Saving the game'));
    }
  }

  private async show(changes: readonly Change[], asker?: Watcher): Promise<void> {
    const undone = changes.some(({ retracted }) => retracted);
    for (const watcher of this.watchers) {
      try {
        if (undone) await watcher.sync({ ifChanged: watcher !== asker });
        else watcher.update(changes, watcher === asker);
      } catch (error) {
        report(`Showing table ${this.saved.summary.id}`, error);
        watcher.line.hangUp();
      }
    }
  }

  private computerIsNext(): boolean {
    const { game, position } = this.saved;
    const next = awaiting(game.rules, position);
    if (next.kind === 'prompt' && this.bots[next.side]) return true;
    return automaticInput(game.rules, position) !== undefined;
  }

  private async playComputer(): Promise<void> {
    this.computerIsPlaying = true;
    try {
      for (let steps = 0; !this.closed && this.computerIsNext();) {
        if (steps > MOST_STEPS_UNATTENDED) throw new Error('No player is ever asked anything.');
        const { position } = this.saved;
        const { inputs } = await this.think({ position, bots: this.bots, until: 'pause' });
        await this.play((now) => (now === position ? inputs : []));
        steps += inputs.length + 1;
      }
    } catch (error) {
      if (!this.closed) this.announce(explain(error, 'The computer’s turn'));
    } finally {
      this.computerIsPlaying = false;
    }
  }
}
