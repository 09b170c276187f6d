import * as calls from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { createStore, presentStore } from './service';

export const stores: Module = {
  routes: [
    route(calls.createStore, async ({ body, inPlatform }) =>
      presentStore(await inPlatform((tx) => createStore(tx, body))),
    ),

    route(calls.getStoreConfig, ({ store }) => ({ pointsPerDollar: store.rateHundredths / 100 })),
  ],
};
