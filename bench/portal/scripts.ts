import { gzipSync } from 'node:zlib';
import path from 'node:path';
import { build, type Rolldown } from 'vite';
import { ROOT } from '../../scripts/lib/run';

export interface Script {
  kilobytes: number;
  /** The source files that put code into it. */
  modules: string[];
}

/** The portal's scripts by address. Names carry a hash, so these are the files the server sends. */
export async function describeScripts(): Promise<(address: string) => Script> {
  const { output } = (await build({
    configFile: path.join(ROOT, 'apps/portal/vite.config.ts'),
    logLevel: 'error',
    build: { write: false },
  })) as Rolldown.RolldownOutput;

  return (address) => {
    const chunk = output.find(({ fileName }) => `/${fileName}` === address);
    if (chunk?.type !== 'chunk') throw new Error(`${address} is not part of this build.`);
    return {
      kilobytes: gzipSync(chunk.code, { level: 9 }).length / 1000,
      modules: Object.keys(chunk.modules).filter((id) => chunk.modules[id]?.renderedLength),
    };
  };
}
