import { getSettings, updateSettings } from '@regulars/domain/contract';
import { route, type Route } from '../../platform/http/route';
import { expireBeforeChange } from '../ledger';
import { presentProgram, updateStore } from '../stores';

export const settingsRoutes: Route[] = [
  route(getSettings, ({ store }) => presentProgram(store)),
  route(updateSettings, async ({ body, services, store, inStore }) => {
    await expireBeforeChange(services, store.id, body);
    return presentProgram(await inStore((tx) => updateStore(tx, store.id, body)));
  }),
];
