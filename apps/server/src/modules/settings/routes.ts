import { getSettings, updateSettings } from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { expireBeforeChange } from '../ledger/service';
import { presentProgram, updateStore } from '../stores/service';

export const settings: Module = {
  routes: [
    route(getSettings, ({ store }) => presentProgram(store)),
    route(updateSettings, async ({ body, services, store, inStore }) => {
      await expireBeforeChange(services, store.id, body);
      return presentProgram(await inStore((tx) => updateStore(tx, store.id, body)));
    }),
  ],
};
