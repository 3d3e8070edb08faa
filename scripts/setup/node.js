import { copyFileSync, existsSync, symlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isNodeNewEnough, NEEDED_NODE, NODE_LINK } from '../../bin/node-version.js';
import { condaCreate, findOnPath, installOnce, run, say } from './shell.js';

const NODE_TO_INSTALL = '24';
const isWindows = process.platform === 'win32';

/** @param {string} folder */
function nodeIn(folder) {
  const program = isWindows ? 'node.exe' : 'node';
  const node = ['bin', '.', 'node_modules/node/bin']
    .map((place) => join(folder, place, program))
    .find((file) => existsSync(file));
  if (!node)
    throw new Error(
      `There is no Node in ${folder}. Delete that folder, or install Node ${NEEDED_NODE} or later.`,
    );
  return node;
}

/** Node's own build, which is one file that needs no library beside it. */
export function officialNode() {
  const system = isWindows ? 'win' : process.platform;
  const build =
    system === 'darwin' && process.arch === 'arm64' ? 'bin-darwin-arm64' : `${system}-${process.arch}`;
  const install = (/** @type {string} */ target) =>
    void run('npm', [
      'install',
      '--no-bin-links',
      '--global=false',
      '--prefix',
      target,
      `node@npm:node-${build}@${NODE_TO_INSTALL}`,
    ]);
  return nodeIn(installOnce(`official-node-${NODE_TO_INSTALL}`, install));
}

/** The path of a Node that is new enough: this one, or else one installed in the user's cache. */
export function ensureNode() {
  if (isNodeNewEnough(process.versions.node)) return process.execPath;
  if (!findOnPath('micromamba')) return officialNode();
  const folder = installOnce(`node-${NODE_TO_INSTALL}`, (target) => {
    say(
      `Node ${process.versions.node} is older than ${NEEDED_NODE}. Installing Node ${NODE_TO_INSTALL} in ${target}`,
    );
    condaCreate(target, [`nodejs=${NODE_TO_INSTALL}`]);
  });
  return nodeIn(folder);
}

/**
 * Leaves that Node where the `tagwright` command finds it, whichever Node its shell has.
 * @param {string} node
 */
export function linkNode(node) {
  if (existsSync(NODE_LINK)) return;
  rmSync(NODE_LINK, { force: true });
  // Windows lets only administrators make links.
  (isWindows ? copyFileSync : symlinkSync)(node, NODE_LINK);
}
