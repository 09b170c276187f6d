/** Makes the current version of @regulars/ui installable from this repository's git URL. */
import { pathToFileURL } from 'node:url';
import { tagTarball } from '../tooling/publishing/git-tag';
import { pack, ROOT, temporaryFolder } from '../tooling/publishing/pack';

using scratch = temporaryFolder();
const tag = tagTarball(pack('ui', scratch.path), ROOT);
console.log(
  `Tagged ${tag}. Install it with:\n\n  npm install git+${pathToFileURL(ROOT).href}#${tag}`,
);
