import { importMembers, listImports, previewImport, undoImport } from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { importFile, previewFile } from './import-service';
import { listImportRecords } from './record-queries';
import { undo } from './undo-service';

const NOT_RECORDED = new Error('This idempotency key is new.');

/** The contract types a file as a client holds it. By now it has been read into a buffer. */
const fileOf = (body: unknown): Buffer => body as Buffer;

/**
 * Honors an idempotency key for work that spans transactions and so cannot be rolled back. A
 * transaction that fails is given the key's first answer, if any, so one is failed beforehand.
 */
async function onceInBatches<Answer>(
  inStore: (work: () => Promise<Answer>) => Promise<Answer>,
  work: () => Promise<Answer>,
): Promise<Answer> {
  try {
    return await inStore(() => Promise.reject(NOT_RECORDED));
  } catch (error) {
    if (error !== NOT_RECORDED) throw error;
  }
  const answer = await work();
  return inStore(() => Promise.resolve(answer));
}

export const importRoutes: Route[] = [
  route(importMembers, ({ query, body, inStore, ...scope }) => {
    const run = (): ReturnType<typeof importFile> => importFile(scope, fileOf(body), query);
    return query.dryRun ? run() : onceInBatches(inStore, run);
  }),
  route(previewImport, ({ query, body, ...scope }) => previewFile(scope, fileOf(body), query)),
  route(listImports, ({ page, inStore }) => inStore((tx) => listImportRecords(tx, page))),
  route(undoImport, ({ params, inStore, ...scope }) =>
    onceInBatches(inStore, () => undo(scope, params.id)),
  ),
];
