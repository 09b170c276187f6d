import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { isUuid } from '../../platform/database/values';
import { badRequest, unauthorized } from '../../platform/errors';
import { checkStorable } from '../../platform/http/limits';
import type { Services } from '../../platform/services';
import { APPLE_PATH, appleAccount, buildApplePass, passToken } from './apple-service';
import { deleteDevice, listChangedOnDevice, saveDevice } from './device-queries';
import { selectPass, type PassRow } from './pass-queries';

interface PassRequest {
  Params: { deviceId: string; serial: string };
  Querystring: { token?: string; passesUpdatedSince?: string };
}

const registrationSchema = z.object({ pushToken: z.string().check(z.regex(/^\w{1,200}$/)) });

/** The calls by which an iPhone fetches a pass and keeps it current, as Apple prescribes them. */
export function appleWebService(api: FastifyInstance, services: Services): void {
  const account = appleAccount(services);
  if (!account) return;
  const { secrets } = services;
  const db = services.database.unscoped;
  const registrations = `${APPLE_PATH}/v1/devices/:deviceId/registrations/${account.typeId}`;

  async function passOf({ params, query, headers }: FastifyRequest<PassRequest>): Promise<PassRow> {
    checkStorable(params);
    const given = headers.authorization?.replace(/^ApplePass /, '') ?? String(query.token);
    // Comparing keyed hashes gives away nothing by its timing.
    const isRight =
      secrets.hash('pass', given) === secrets.hash('pass', passToken(secrets, params.serial));
    const pass =
      isRight &&
      isUuid(params.serial) &&
      (await selectPass(db, { customerId: params.serial, wallet: 'apple' }));
    if (!pass) throw unauthorized();
    return pass;
  }

  const sendPass = async (
    request: FastifyRequest<PassRequest>,
    reply: FastifyReply,
  ): Promise<FastifyReply> => {
    const pass = await passOf(request);
    if (new Date(request.headers['if-modified-since'] ?? 0) >= pass.changedAt)
      return reply.code(304).send();
    return reply
      .type('application/vnd.apple.pkpass')
      .header('last-modified', pass.changedAt.toUTCString())
      .send(await buildApplePass(services, account, pass));
  };

  api.get<PassRequest>(`${APPLE_PATH}/download/:serial`, sendPass);
  api.get<PassRequest>(`${APPLE_PATH}/v1/passes/${account.typeId}/:serial`, sendPass);

  api.post<PassRequest>(`${registrations}/:serial`, async (request, reply) => {
    const { customerId } = await passOf(request);
    const pushToken = registrationSchema.safeParse(request.body).data?.pushToken;
    if (!pushToken) throw badRequest('Send JSON with a pushToken');
    const isNew = await saveDevice(
      db,
      { deviceId: request.params.deviceId, customerId },
      pushToken,
    );
    return reply.code(isNew ? 201 : 200).send();
  });

  api.delete<PassRequest>(`${registrations}/:serial`, async (request, reply) => {
    const { customerId } = await passOf(request);
    await deleteDevice(db, { deviceId: request.params.deviceId, customerId });
    return reply.send();
  });

  api.get<PassRequest>(registrations, async ({ params, query }, reply) => {
    checkStorable(params);
    const since = /^\d{1,13}$/.test(String(query.passesUpdatedSince))
      ? Number(query.passesUpdatedSince)
      : 0;
    const changed = await listChangedOnDevice(db, params.deviceId, new Date(since));
    if (!changed[0]) return reply.code(204).send();
    return {
      serialNumbers: changed.map(({ customerId }) => customerId),
      lastUpdated: String(changed[0].changedAt.getTime()),
    };
  });

  // Anyone can post here, so what they say is not kept.
  api.post(`${APPLE_PATH}/v1/log`, (_request, reply) => reply.send());
}
