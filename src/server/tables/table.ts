import { Refusal } from '../../core/errors.ts';
import type { Viewer } from '../../core/game.ts';
import { advance, type Input } from '../../core/record/advance.ts';
import type { Change, Position } from '../../core/record/position.ts';
import { HUMAN } from '../../protocol/api.ts';
import type { Remark } from '../../protocol/company.ts';
import type { ServerMessage } from '../../protocol/socket.ts';
import { isOpenToAll } from '../company/asking.ts';
import type { Company, Regrouping, Seat } from '../company/company.ts';
import { heroesOf, withNewcomers } from '../company/founding.ts';
import { splitDue } from '../company/purse.ts';
import { explain, report, TooMany } from '../errors.ts';
import { type Listing, Overtaken } from '../storage/tables.ts';
import { type Errand, isStriding, type Plan } from '../thinking/plan.ts';
import type { Thinker } from '../thinking/thinker.ts';
import type { Visitor } from '../visitors.ts';
import { playersOf } from './access.ts';
import { Asides } from './asides.ts';
import { castOf, playComputer } from './computer.ts';
import { Queue } from './queue.ts';
import { run } from './run.ts';
import type { SavedGame } from './saved-game.ts';
import { sharedSides } from './standing.ts';
import { type Line, Watcher } from './watcher.ts';

const MOST_WATCHERS = 100;

/** All that one message does to a table. It is stored whole or not at all. */
export interface Deed extends Partial<Regrouping> {
  readonly inputs?: readonly Input[];
}

/** A game being played: it takes inputs in order, stores them, shows them, and lets the computer answer. */
export class Table {
  readonly asides = new Asides();
  private readonly queue = new Queue();
  private readonly watchers = new Set<Watcher>();
  private computer: Promise<void> | undefined;
  closed = false;

  constructor(
    readonly saved: SavedGame,
    private readonly thinker: Thinker,
  ) {}

  /** With no human side, the game moves only when a watcher asks for more. */
  get paced(): boolean {
    return playersOf(this.saved.listing).every(({ player }) => player !== HUMAN);
  }

  get idle(): boolean {
    return this.watchers.size === 0 && !this.computer && this.queue.length === 0;
  }

  isPresent({ id }: Seat): boolean {
    return [...this.watchers].some((watcher) => watcher.accessIfAny?.seat?.id === id);
  }

  /** Runs a task while nothing else can change the table. */
  exclusively<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    return this.queue.run(() => {
      if (this.closed) throw new Refusal('The table has closed.');
      return task();
    });
  }

  async join(visitor: Visitor, line: Line): Promise<Watcher> {
    const watcher = await this.exclusively(async () => {
      if (this.watchers.size >= MOST_WATCHERS) throw new TooMany('Too many screens are open at this table.');
      const joined = new Watcher(this, visitor, line);
      await joined.sync();
      this.watchers.add(joined);
      this.showPresence(joined);
      return joined;
    });
    this.thinker.prepare(this.saved.game);
    void this.wake();
    return watcher;
  }

  leave(watcher: Watcher): void {
    if (this.watchers.delete(watcher)) void this.queue.run(() => this.showPresence(watcher));
  }

  /** `choose` gives the viewer, or refuses. */
  sit(watcher: Watcher, choose: () => Viewer): Promise<void> {
    return this.exclusively(() => {
      watcher.viewer = choose();
      return watcher.sync();
    });
  }

  say(remark: Remark): Promise<void> {
    return this.exclusively(async () => {
      await this.storing(() => this.saved.say(remark));
      this.announce({ type: 'said', remark });
    });
  }

  /** Plays the inputs that `choose` gives for the position as it is by then. It may refuse instead. */
  play(choose: (position: Position) => readonly Input[], asker?: Watcher): Promise<void> {
    return this.perform(() => ({ inputs: choose(this.saved.position) }), asker);
  }

  /** Nothing else changes the table between `decide` and the storing of its deed. */
  async perform(decide: () => Deed | Promise<Deed>, asker?: Watcher): Promise<void> {
    const { saved } = this;
    const regrouped = await this.exclusively(async () => {
      const { game, position, listing } = saved;
      const { inputs = [], company: decided, notice } = await decide();
      const cast = castOf(listing);
      const goesOn = (at: Position): boolean => !this.paced && !isStriding(game.rules, cast, at);
      const changes = await run(game.rules, position, inputs, goesOn);
      const company = this.dealing(decided ?? listing.company, changes) ?? decided;
      const after = changes.at(-1)?.position ?? position;
      const split = splitDue(game.rules, after, company ?? listing.company);
      if (split) changes.push(advance(game.rules, after, split));
      await this.storing(() => saved.commit(changes, { company, notice }));
      const aside = this.noteAction(listing, position, changes, asker?.accessIfAny?.seat);
      if (notice) this.announce({ type: 'said', remark: { text: notice } });
      await this.show(changes, { asker, aside, regrouped: company !== undefined });
      return company !== undefined;
    });
    if (asker || regrouped) void this.wake();
  }

  /** Thinking holds nothing up, so the table may have moved on by the time that the plan is ready. */
  async think(errand: Errand): Promise<Plan> {
    const plan = await this.thinker.think(this.saved.game, errand);
    if (plan.botFailure !== undefined) {
      const tag = report(`A bot at table ${this.saved.summary.id}`, plan.botFailure);
      const message = `The computer could not decide, and chose at random. The server’s console has why, under ${tag}.`;
      this.announce({ type: 'refused', message });
    }
    return plan;
  }

  /** Lets the computer play until a person must decide. */
  wake(): Promise<void> {
    return (this.computer ??= playComputer(this).finally(() => (this.computer = undefined)));
  }

  announce(message: ServerMessage): void {
    for (const watcher of this.watchers) if (watcher.accessIfAny) watcher.line.send(message);
  }

  /** Sends everyone away, then waits for any step that is being stored. */
  async close(farewell?: string): Promise<void> {
    this.shut(farewell);
    await this.queue.run(() => undefined);
  }

  private shut(farewell?: string): void {
    this.closed = true;
    for (const watcher of this.watchers) this.dismiss(watcher, farewell);
  }

  private dismiss(watcher: Watcher, farewell?: string): void {
    if (farewell) watcher.line.send({ type: 'refused', message: farewell, fatal: true });
    watcher.line.hangUp();
    this.watchers.delete(watcher);
  }

  private async storing(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      // Reconnecting reads the game afresh.
      if (error instanceof Overtaken) this.shut();
      throw new Refusal(explain(error, 'Saving the game'));
    }
  }

  /** The company, if these changes have brought it new heroes to share. */
  private dealing(company: Company | undefined, changes: readonly Change[]): Company | undefined {
    const { game, position } = this.saved;
    const after = changes.at(-1)?.position;
    if (!company || !after) return undefined;
    const dealt = sharedSides(company).reduce(
      (so, side) =>
        withNewcomers(
          so,
          side,
          () => heroesOf(game.rules, position.state, side),
          heroesOf(game.rules, after.state, side),
        ),
      company,
    );
    return dealt === company ? undefined : dealt;
  }

  /** Says whether the changes were an aside. */
  private noteAction({ company, ask }: Listing, before: Position, changes: readonly Change[], seat?: Seat): boolean {
    const [move, ...later] = changes.map(({ step }) => step?.move);
    if (!company || !seat || !ask || move?.kind !== 'action') return false;
    const { position, listing } = this.saved;
    this.asides.noteAction(seat.id, position);
    const stands = listing.ask?.side === ask.side && isOpenToAll(company, ask) && isOpenToAll(company, listing.ask);
    if (!stands || move.action.figure === undefined || later.length > 0) return false;
    this.asides.noteAside(ask.side, seat.id, before.tickets[ask.side] ?? 0);
    return true;
  }

  private showPresence(newsOf: Watcher): void {
    for (const watcher of this.watchers) if (watcher !== newsOf) watcher.showCompany();
  }

  private async show(
    changes: readonly Change[],
    news: { asker?: Watcher; aside: boolean; regrouped: boolean },
  ): Promise<void> {
    const { asker, aside, regrouped } = news;
    const undone = changes.some(({ retracted }) => retracted);
    const rewound = changes.some(({ step }) => step?.move.kind === 'rewind');
    for (const watcher of this.watchers) {
      if (!watcher.accessIfAny) this.dismiss(watcher, 'You no longer have a seat at this table.');
    }
    for (const watcher of this.watchers) {
      const owed = watcher === asker;
      try {
        if (rewound || watcher.isMisplaced) await watcher.sync();
        else if (undone) await watcher.sync({ ifChanged: !owed });
        else {
          if (regrouped) watcher.showCompany();
          watcher.update(changes, { owed, aside: !owed && (aside || (regrouped && changes.length === 0)) });
        }
      } catch (error) {
        report(`Showing table ${this.saved.summary.id}`, error);
        watcher.line.hangUp();
      }
    }
  }
}
