import type { Call } from '@regulars/domain/contract';
import { MAX_PAGE_LIMIT } from '@regulars/domain/pagination';
import * as z from 'zod/mini';
import { VERSION } from '../version';

const ERROR_BODY = z.object({
  statusCode: z.number(),
  message: z.string(),
  code: z.string(),
  field: z.optional(z.string()),
});

const PAGE_PARAMETERS = [
  {
    name: 'limit',
    in: 'query',
    schema: { type: 'integer', minimum: 1, maximum: MAX_PAGE_LIMIT, default: MAX_PAGE_LIMIT },
  },
  { name: 'offset', in: 'query', schema: { type: 'integer', minimum: 0, default: 0 } },
];

const IDEMPOTENCY_PARAMETER = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A repeat with the same key and body gets the first answer and changes nothing.',
  schema: { type: 'string', maxLength: 200 },
};

const TOTAL_HEADER = { 'X-Total-Count': { schema: { type: 'integer' } } };

function jsonSchema(schema: z.ZodMiniType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

function parameters(schema: z.ZodMiniObject | undefined, place: 'path' | 'query'): object[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

function content(type: string | undefined, schema: z.ZodMiniType, io: 'input' | 'output'): object {
  return type
    ? { [type]: { schema: { type: 'string' } } }
    : { 'application/json': { schema: jsonSchema(schema, io) } };
}

function operation(name: string, call: Call): object {
  const body = call.consumes ? z.string() : call.body;
  return {
    operationId: name,
    summary: call.summary,
    description: `Callers: ${[call.callers].flat().join(', ')}.`,
    tags: [call.path.split('/')[1]],
    security: call.callers === 'anyone' ? [] : [{ bearer: [] }],
    parameters: [
      ...parameters(call.params, 'path'),
      ...parameters(call.query, 'query'),
      ...(call.isPaged ? PAGE_PARAMETERS : []),
      ...(call.isIdempotent ? [IDEMPOTENCY_PARAMETER] : []),
    ],
    requestBody: body && { required: true, content: content(call.consumes, body, 'input') },
    responses: {
      [call.status ?? 200]: {
        description: 'Success',
        headers: call.isPaged && TOTAL_HEADER,
        content: content(call.produces, call.response, 'output'),
      },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

export function describeApi(calls: [name: string, call: Call][]): object {
  const paths: Record<string, object> = {};
  for (const [name, call] of calls) {
    paths[call.path] = { ...paths[call.path], [call.method.toLowerCase()]: operation(name, call) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Regulars', version: VERSION },
    servers: [{ url: '/api' }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      responses: {
        Error: { description: 'A refusal or failure', content: content(undefined, ERROR_BODY, 'output') },
      },
    },
  };
}
