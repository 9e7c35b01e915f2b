import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../core/errors.ts';
import { BadInput } from '../../formats/faults.ts';
import { MEGABYTE } from '../../formats/limits.ts';
import type { Failure } from '../../protocol/api.ts';
import { Conflict, Damaged, explain, Forbidden, NotFound, TooMany } from '../errors.ts';

const STATUSES = [
  [Forbidden, 403],
  [NotFound, 404],
  [Conflict, 409],
  [Damaged, 422],
  [TooMany, 429],
  [Refusal, 400],
] as const;

function failureOf(error: Error & { statusCode?: number }, request: FastifyRequest): [number, Failure] {
  if (error instanceof BadInput) return [400, { message: error.message, faults: error.faults }];
  const status = STATUSES.find(([kind]) => error instanceof kind)?.[1] ?? error.statusCode ?? 500;
  if (status === 413) {
    const megabytes = Math.floor(request.routeOptions.bodyLimit / MEGABYTE);
    return [status, { message: `That is too large: the limit is ${megabytes} MB.` }];
  }
  return [status, { message: status < 500 ? error.message : explain(error, 'The request') }];
}

export function sendFailure(error: Error, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const [status, failure] = failureOf(error, request);
  return reply.status(status).send(failure);
}
