import type { FastifyInstance } from 'fastify';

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
  api.addContentTypeParser('text/csv', { parseAs: 'buffer' }, (_request, bytes, done) => {
    done(null, bytes);
  });
}
