import { Refusal } from '../../core/errors.ts';
import { defaultDataDir, startServer } from '../../server/index.ts';
import { tuneForServing } from '../../server/tuning.ts';
import { causeOf } from '../files.ts';
import type { Output } from '../output.ts';

interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly data?: string;
  readonly publicUrl?: URL;
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Puts a failure to listen into words, where the user can do something about it. */
function explained(error: unknown, { host, port }: ServeOptions): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') {
    return new Refusal(`Port ${port} is taken, perhaps by another Tenfoot. Stop that, or choose another with --port.`);
  }
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo') {
    return new Refusal(`"${host}" is not an address of this computer. Check --host.`);
  }
  return syscall === 'listen' ? new Refusal(`Cannot listen on ${host}, port ${port}: ${causeOf(error)}.`) : error;
}

/** The listeners stay: under npm, one Ctrl-C arrives twice, and the second must not cut the shutdown short. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => STOP_SIGNALS.forEach((signal) => process.on(signal, resolve)));
}

export async function serve(options: ServeOptions, show: (output: Output) => void): Promise<void> {
  const { host, port, publicUrl, data: dataDir = defaultDataDir() } = options;
  tuneForServing();
  const server = await startServer({ host, port, publicUrl, dataDir }).catch((error: unknown) => {
    throw explained(error, options);
  });
  const stopped = stopSignal();
  const { url, address, hostLink } = server;
  const claim = hostLink
    ? `Your own games and roster are behind this link, which works once. Keep it to yourself: ${hostLink}`
    : 'To have your own games in another browser, run "tenfoot host-link".';
  show({
    json: { url, data: dataDir, address, hostLink },
    lines: [
      `Tenfoot is at ${url}`,
      ...(address ? [`Friends reach it at ${address}`, claim] : []),
      `Games are kept in ${dataDir}. Press Ctrl-C to stop.`,
    ],
  });
  await stopped;
  await server.close();
}
