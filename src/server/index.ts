import envPaths from 'env-paths';
import type { AddressInfo } from 'node:net';
import type { GameModule } from '../core/module.ts';
import { games } from '../games/index.ts';
import { report } from './errors.ts';
import { buildApp } from './http/app.ts';
import { friendsAddress, isEveryAddress, type Reach, urlOf } from './http/guard.ts';
import { openDatabase } from './storage/database.ts';
import { deleteUnfinishedImports } from './storage/tables.ts';
import { Hall } from './tables/hall.ts';
import { hostHasBrowser, newHostToken } from './visitors.ts';

export interface ServerOptions extends Reach {
  /** 0 takes any free port. */
  readonly port: number;
  readonly dataDir: string;
  /** In place of the built-in games. */
  readonly games?: readonly GameModule[];
}

export interface RunningServer {
  readonly url: string;
  /** Where friends reach it. Absent if only this machine can. */
  readonly address?: string;
  /** Makes one browser the host's. Given by a server that others can reach, until some browser is. */
  readonly hostLink?: string;
  /** Finishes any step that is being stored, then closes every socket, thread and file. */
  close(): Promise<void>;
}

/** The folder that the operating system sets aside for this user's Tenfoot data. */
export function defaultDataDir(): string {
  return envPaths('tenfoot', { suffix: '' }).data;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, dataDir } = options;
  const db = await openDatabase(dataDir);
  await deleteUnfinishedImports(db);
  const hall = new Hall(db, dataDir, options.games ?? games);
  const app = await buildApp(hall, options);
  const shutDown = async (): Promise<void> => {
    await hall.close();
    await app.close();
    await db.destroy();
  };
  try {
    await app.listen({ host, port });
  } catch (error) {
    await shutDown();
    throw error;
  }
  hall.resume().catch((error: unknown) => report('Resuming the computer’s turns', error));
  let closing: Promise<void> | undefined;
  const { port: boundPort } = app.server.address() as AddressInfo;
  const address = friendsAddress(options, boundPort);
  const url = urlOf(isEveryAddress(host) ? 'localhost' : host, boundPort);
  const unclaimed = address !== undefined && !(await hostHasBrowser(db));
  const hostLink = unclaimed ? `${address}/host#${await newHostToken(db)}` : undefined;
  return { url, address, hostLink, close: () => (closing ??= shutDown()) };
}
