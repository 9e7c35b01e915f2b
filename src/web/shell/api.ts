import type { Failure } from '../../protocol/api.ts';

export class ApiError extends Error {
  readonly faults: NonNullable<Failure['faults']>;

  constructor({ message, faults = [] }: Failure) {
    super(message);
    this.faults = faults;
  }
}

function encoded(body: unknown): RequestInit {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body, headers: { 'content-type': 'application/octet-stream' } };
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

/** Calls a route under /api. A `Blob` is sent as it is, and any other body as JSON. Fails with an `ApiError`. */
export async function api<Reply>(method: string, route: string, body?: unknown): Promise<Reply> {
  const response = await fetch(`/api${route}`, { method, ...encoded(body) }).catch(() => {
    throw new ApiError({ message: 'Tenfoot’s server cannot be reached. Is it still running?' });
  });
  const reply: unknown = await response.json().catch(() => undefined);
  if (response.ok) return reply as Reply;
  throw new ApiError((reply as Failure | undefined) ?? { message: `The server answered ${response.status}.` });
}
