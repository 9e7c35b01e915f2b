/** How far the server reaches, and keeping other sites' pages away from it. */
import type { IncomingHttpHeaders } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';

export interface Reach {
  /** The address that it listens on. */
  readonly host: string;
  /** Where a reverse proxy offers it. */
  readonly publicUrl?: URL;
}

function parsedUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function isLoopback(name: string): boolean {
  return name === 'localhost' || name === '::1' || (isIP(name) === 4 && name.startsWith('127.'));
}

/** Only this machine can reach it, so whoever does is the host. */
export function isPrivate({ host, publicUrl }: Reach): boolean {
  return isLoopback(host) && !publicUrl;
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The address to put in a link, if any other machine can reach one. */
export function friendsAddress(reach: Reach, port: number): string | undefined {
  if (reach.publicUrl || isPrivate(reach)) return reach.publicUrl?.origin;
  if (!isEveryAddress(reach.host)) return urlOf(reach.host, port);
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return urlOf(own.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? hostname(), port);
}

/** Another site can point a name of its own at this machine, but it cannot borrow an address or our names. */
function isOurs(name: string, listeningOn: string): boolean {
  if (isLoopback(name)) return true;
  if (isLoopback(listeningOn)) return false;
  const machine = hostname().toLowerCase();
  return isIP(name) !== 0 || [listeningOn.toLowerCase(), machine, `${machine}.local`].includes(name);
}

/** Why a request or a socket must be turned away, if it must. */
export function strangerRefusal(headers: IncomingHttpHeaders, reach: Reach): string | undefined {
  const { host, origin } = headers;
  const { publicUrl } = reach;
  if (isPrivate(reach) && ['forwarded', 'x-forwarded-for', 'x-real-ip'].some((name) => name in headers)) {
    return 'This Tenfoot is private. To run it behind a proxy, start it with --public-url.';
  }
  const target = parsedUrl(`http://${host ?? ''}`);
  const name = target?.hostname.replace(/^\[|\]$/g, '') ?? '';
  if (!target || !(target.hostname === publicUrl?.hostname || isOurs(name, reach.host))) {
    return 'Tenfoot does not answer to that host name. Use the address that it printed.';
  }
  if (origin !== undefined && origin !== publicUrl?.origin && parsedUrl(origin)?.host !== target.host) {
    return 'Tenfoot does not answer other sites’ pages.';
  }
  return undefined;
}
