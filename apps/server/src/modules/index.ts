import type { Module } from '../platform/module';

export const modules: Module[] = [];
