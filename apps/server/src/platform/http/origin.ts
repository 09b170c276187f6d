import { isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { Config } from '../config';

/** Where the portal is, for a link. A stranger's `Host` header is never believed. */
export function portalOrigin({ PUBLIC_URL, HOST, PORT }: Config, request: FastifyRequest): string {
  if (PUBLIC_URL) return PUBLIC_URL;
  if (request.session) return `${request.protocol}://${request.host}`;
  const { localAddress = HOST, localPort = PORT } = request.socket;
  return `http://${isIPv6(localAddress) ? `[${localAddress}]` : localAddress}:${localPort}`;
}
