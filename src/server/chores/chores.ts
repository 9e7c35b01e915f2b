/** Work that grows with a file or a history: plain data in and out, so that it can run on any thread. */
import type { Viewer } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { migratedState, migratedTold, replayFor, startOfTurn } from '../../core/record/history.ts';
import { lineOf } from '../../core/record/notes.ts';
import { witnessed } from '../../core/record/witness.ts';
import type { ScenarioDocument } from '../../core/scenario.ts';
import { plainText } from '../../core/story.ts';
import { readSave, writeSave } from '../../formats/save.ts';
import { readScenario } from '../../formats/scenario.ts';
import { gameNamed } from '../../games/index.ts';
import type { TableSummary } from '../../protocol/api.ts';
import { readSegments } from '../storage/history.ts';
import type { Db } from '../storage/schema.ts';
import { type NewRows, readRecord, rowsOf } from '../storage/tables.ts';
import { playersFor } from '../tables/players.ts';
import { progressOf } from '../tables/saved-game.ts';

export const fileChores = {
  readScenario: (bytes: Uint8Array, name: string): ScenarioDocument => readScenario(bytes, name).document,

  readSave(bytes: Uint8Array, name: string): NewRows {
    const { record, document, players } = readSave(bytes, name);
    const { scenario, position, segments } = record;
    const game = gameNamed(scenario.game);
    const state = migratedState(game, position.state, segments.at(-1)?.version ?? 1);
    const heading = { title: scenario.title, sides: playersFor(game, scenario, players) };
    return rowsOf(record, document, heading, progressOf(game, { ...position, state }));
  },
};

export interface Source {
  /** A transaction, so that all of it is read at one moment. */
  readonly db: Db;
  readonly game: GameModule;
  readonly id: string;
}

interface Viewing {
  readonly table: TableSummary;
  readonly viewer: Viewer;
}

export const tableChores = {
  async export({ db, id }: Source, players: readonly string[]): Promise<Uint8Array> {
    const { record, document } = await readRecord(db, id);
    return writeSave(record, { document, players });
  },

  /** A `TableReplay`, as JSON. */
  async replay({ db, game, id }: Source, { table, viewer }: Viewing): Promise<string> {
    return JSON.stringify({ table, ...replayFor(game, await readSegments(db, id), viewer) });
  },

  async story({ db, game, id }: Source, { table, viewer }: Viewing): Promise<string> {
    const sideNames = table.sides.map(({ name }) => name);
    const lines = (await readSegments(db, id))
      .flatMap(({ steps, version }) =>
        steps.flatMap(({ told }) => witnessed(migratedTold(game, told, version), viewer)),
      )
      .flatMap((event) => lineOf(game, event, sideNames) ?? []);
    return `${[table.title, ...lines.map((line) => `${line.tone === 'heading' ? '\n' : '  '}${plainText(line)}`)].join('\n')}\n`;
  },

  async startOfTurn({ db, game, id }: Source, turn: number): Promise<unknown> {
    return startOfTurn(game, await readSegments(db, id), turn);
  },
};

export type FileChores = typeof fileChores;
export type TableChores = typeof tableChores;

export function doTableChore(chore: keyof TableChores, { db, ...table }: Source, detail: unknown): Promise<unknown> {
  return db.transaction().execute((moment) => tableChores[chore]({ db: moment, ...table }, detail as never));
}
