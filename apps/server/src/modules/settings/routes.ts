import { getSettings, updateSettings } from '@regulars/domain/contract';
import { route } from '../../platform/http/route';
import type { Module } from '../../platform/module';
import { presentProgram, updateStore } from '../stores/service';

export const settings: Module = {
  routes: [
    route(getSettings, ({ store }) => presentProgram(store)),
    route(updateSettings, async ({ body, store, inStore }) =>
      presentProgram(await inStore((tx) => updateStore(tx, store.id, body))),
    ),
  ],
};
