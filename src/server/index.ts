import envPaths from 'env-paths';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { GameModule } from '../core/module.ts';
import { games } from '../games/index.ts';
import { report } from './errors.ts';
import { buildApp } from './http/app.ts';
import { openDatabase } from './storage/database.ts';
import { Hall } from './tables/hall.ts';

export interface ServerOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly dataDir: string;
  /** In place of the built-in games. */
  readonly games?: readonly GameModule[];
}

export interface RunningServer {
  readonly url: string;
  /** Finishes any step that is being stored, then closes every socket, thread and file. */
  close(): Promise<void>;
}

/** The folder that the operating system sets aside for this user's Tenfoot data. */
export function defaultDataDir(): string {
  return envPaths('tenfoot', { suffix: '' }).data;
}

function urlOf(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port } = options;
  const db = await openDatabase(options.dataDir);
  const hall = new Hall(db, options.games ?? games);
  const app = await buildApp(hall, host);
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
  return { url: urlOf(host, (app.server.address() as AddressInfo).port), close: () => (closing ??= shutDown()) };
}
