import type { TestProject } from 'vitest/node';
import { startCluster } from './postgres-cluster';

export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const cluster = await startCluster();
  project.provide('postgresUrl', cluster.url());
  return () => cluster.remove();
}
