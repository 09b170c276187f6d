/** Makes the current version of @regulars/ui installable from this repository's git URL. */
import { pathToFileURL } from 'node:url';
import { ROOT } from './lib/run';
import { tagTarball } from './publishing/git-tag';
import { pack, temporaryFolder } from './publishing/pack';

using scratch = temporaryFolder();
const tag = tagTarball(pack('ui', scratch.path), ROOT);
console.log(
  `Tagged ${tag}. Install it with:\n\n  npm install git+${pathToFileURL(ROOT).href}#${tag}`,
);
