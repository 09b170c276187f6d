import type { Module } from '../../platform/module';
import { keyRoutes } from './routes';
import { keyTokens } from './service';

export const apiKeys: Module = { routes: keyRoutes, tokenKind: keyTokens };
