import type { FastifyInstance } from 'fastify';

const FILE_TYPES = [
  'text/csv',
  'application/octet-stream',
  'image/png',
  'image/jpeg',
  'image/webp',
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
];

export function addBodyParsers(api: FastifyInstance): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  // Many clients name a content type on every request, with a body or without.
  api.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => {
      if (text === '') done(null, undefined);
      else void parseJson(request, text, done);
    },
  );
  api.addContentTypeParser(FILE_TYPES, { parseAs: 'buffer' }, (_request, bytes, done) => {
    done(null, bytes);
  });
}
