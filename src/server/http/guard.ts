/** Keeps other sites' pages away from a server that trusts whoever reaches it. */
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

function parsedUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function isLoopback(name: string): boolean {
  return name === 'localhost' || name === '::1' || (isIP(name) === 4 && name.startsWith('127.'));
}

/** Another site can point a name of its own at this machine, but it cannot borrow an address or our names. */
function isOurs(name: string, listeningOn: string): boolean {
  if (isLoopback(name)) return true;
  if (isLoopback(listeningOn)) return false;
  const machine = hostname().toLowerCase();
  return isIP(name) !== 0 || [listeningOn.toLowerCase(), machine, `${machine}.local`].includes(name);
}

/** Why a request or a socket must be turned away, if it must. */
export function strangerRefusal({ host, origin }: IncomingHttpHeaders, listeningOn: string): string | undefined {
  const target = parsedUrl(`http://${host ?? ''}`);
  if (!target || !isOurs(target.hostname.replace(/^\[|\]$/g, ''), listeningOn)) {
    return 'Tenfoot does not answer to that host name. Use the address that it printed.';
  }
  if (origin !== undefined && parsedUrl(origin)?.host !== target.host) {
    return 'Tenfoot does not answer other sites’ pages.';
  }
  return undefined;
}
