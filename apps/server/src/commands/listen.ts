import type { FastifyInstance } from 'fastify';
import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6 } from 'node:net';
import type { Config } from '../platform/config';
import { errorCode, errorMessage, OperatorError } from '../platform/errors';

function explain({ HOST, PORT }: Config): (error: unknown) => never {
  return (error) => {
    throw new OperatorError(
      errorCode(error) === 'EADDRINUSE'
        ? `Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on HOST ${HOST} and PORT ${PORT}: ${errorMessage(error)}.`,
    );
  };
}

/** Finds a taken port at once, rather than after the slow work of a first start. */
export async function checkPortIsFree(config: Config): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(config.PORT, config.HOST);
  await once(probe, 'listening').catch(explain(config));
  await once(probe.close(), 'close');
}

/** Returns the address to open in a browser. */
export async function listen(app: FastifyInstance, config: Config): Promise<string> {
  await app.ready();
  await app.listen({ host: config.HOST, port: config.PORT }).catch(explain(config));
  const host = isIPv6(config.HOST) ? `[${config.HOST}]` : config.HOST;
  return `http://${host}:${(app.server.address() as AddressInfo).port}`;
}
