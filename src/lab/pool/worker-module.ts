import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** How a thread loads the module at `url`, which has no extension, whether we run from source or as built. */
export function workerModule(url: URL): { filename: string; execArgv: string[] } {
  if (!import.meta.url.endsWith('.ts')) return { filename: `${url.href}.js`, execArgv: [] };
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx'));
  return { filename: `${url.href}.ts`, execArgv: ['--import', tsx.href] };
}
