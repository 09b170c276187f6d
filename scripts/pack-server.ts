/** Packs the server, portal included. With `--tag`, it can also be installed from this repository. */
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { ROOT } from './lib/run';
import { tagTarball } from './publishing/git-tag';
import { packServer } from './publishing/pack';

const { values } = parseArgs({ options: { tag: { type: 'boolean' } } });
const tarball = packServer(ROOT);
const source = values.tag
  ? `git+${pathToFileURL(ROOT).href}#${tagTarball(tarball, ROOT)}`
  : tarball;
console.log(`Install it with:\n\n  npm install ${source}`);
