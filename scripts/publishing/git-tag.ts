import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { capture, temporaryFolder, unpack } from './pack';

/**
 * Commits a tarball's contents, with no parent, to a repository and tags them `<name>-v<version>`, so
 * that a git install has nothing to build. The working tree and branches are left alone.
 */
export function tagTarball(tarball: string, repository: string): string {
  using scratch = temporaryFolder();
  const contents = path.join(scratch.path, 'package');
  unpack(tarball, contents);

  // With either of these, npm would install the development tools and try to build.
  const manifestFile = path.join(contents, 'package.json');
  const { scripts, devDependencies, ...manifest } = JSON.parse(
    readFileSync(manifestFile, 'utf8'),
  ) as { name: string; version: string } & Record<string, unknown>;
  writeFileSync(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`);

  const env = {
    GIT_DIR: capture('git', ['rev-parse', '--absolute-git-dir'], repository),
    GIT_WORK_TREE: contents,
    GIT_INDEX_FILE: path.join(scratch.path, 'index'),
  };
  const git = (...args: string[]): string => capture('git', args, contents, env);
  const tag = `${path.basename(manifest.name)}-v${manifest.version}`;
  git('add', '--all', '--force');
  git(
    'tag',
    tag,
    git('commit-tree', git('write-tree'), '-m', `Release ${manifest.name} ${manifest.version}`),
  );
  return tag;
}

/** A scratch repository to tag in. npm cannot install from one that has no commit. */
export function initRepository(folder: string): string {
  capture('git', ['init'], folder);
  capture('git', ['config', 'user.name', 'Package check'], folder);
  capture('git', ['config', 'user.email', 'check@example.com'], folder);
  capture('git', ['commit', '--allow-empty', '--message', 'Start'], folder);
  return folder;
}
