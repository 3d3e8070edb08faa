#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import module from 'node:module';
import { fileURLToPath } from 'node:url';
import { isNodeNewEnough, NEEDED_NODE, NODE_LINK } from './node-version.js';

const cli = new URL('../out/main/cli.js', import.meta.url);

/** @param {string} message */
function fail(message) {
  console.error(`tagwright: ${message}`);
  process.exitCode = 1;
}

if (!existsSync(cli)) {
  fail(`It has not been built. Run "npm run build" in ${fileURLToPath(new URL('..', import.meta.url))}`);
} else if (isNodeNewEnough(process.versions.node)) {
  // Compiling is a third of a short command's time.
  module.enableCompileCache();
  await import(cli.href);
} else if (existsSync(NODE_LINK)) {
  // On an older Node, better-sqlite3 would crash without a word.
  const child = spawn(NODE_LINK, [fileURLToPath(cli), ...process.argv.slice(2)], { stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code) => (process.exitCode = code ?? 1));
} else {
  fail(
    `It needs Node ${NEEDED_NODE} or later, and this is ${process.versions.node}. Install a newer one, and then Tagwright again.`,
  );
}
