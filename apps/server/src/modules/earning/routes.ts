import * as calls from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { changeTerms, termsOf } from '../stores';
import { rehearse } from './rehearsal-service';

export const earningRoutes: Route[] = [
  route(calls.getEarning, ({ store }) => termsOf(store)),

  route(calls.updateEarning, ({ store, body, inStore }) =>
    inStore((tx) => changeTerms(tx, store.id, body)),
  ),

  route(calls.rehearseEarning, ({ store, body, inStore }) => rehearse(inStore, store, body)),
];
