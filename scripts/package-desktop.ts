// Makes the desktop package for this system in dist/.
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'electron-builder';
import manifest from '../package.json' with { type: 'json' };
import { officialNode } from './setup/node.js';
import { ROOT, run, say } from './setup/shell.js';

const isFolderOnly = process.argv.includes('--dir');

/** The Electron that the tests run on is packaged, less any link that leads nowhere. */
const electronDist = mkdtempSync(join(tmpdir(), 'tagwright-electron-'));
const installed = realpathSync(
  process.env.ELECTRON_OVERRIDE_DIST_PATH || join(ROOT, 'node_modules', 'electron', 'dist'),
);
cpSync(installed, electronDist, {
  recursive: true,
  verbatimSymlinks: true,
  filter: (path) => existsSync(path),
});

try {
  await build({
    projectDir: ROOT,
    publish: 'never',
    dir: isFolderOnly,
    config: {
      appId: 'org.tagwright.Tagwright',
      electronDist,
      icon: 'resources/icon.png',
      // Plain Node and Perl cannot read an archive, and every native part comes built for Node-API.
      asar: false,
      npmRebuild: false,
      files: [
        'out/**',
        'bin/**',
        'resources/icon.png',
        'resources/starter/*.bin',
        '!node_modules/onnxruntime-node/bin/*/!(${platform})/**',
        '!node_modules/onnxruntime-node/bin/*/*/!(${arch})/**',
        '!node_modules/@imagemagick/magick-wasm/dist/x64/**',
      ],
      electronFuses: {
        // Elsewhere the vision workers are Electron's own Node.
        runAsNode: process.platform !== 'linux',
        enableNodeOptionsEnvironmentVariable: false,
        grantFileProtocolExtraPrivileges: false,
        resetAdHocDarwinSignature: true,
      },
      linux: {
        target: 'dir',
        category: 'Graphics',
        executableName: 'tagwright',
        // sharp crashes inside Electron on Linux, so the vision workers have a Node of their own.
        extraResources: process.platform === 'linux' ? [{ from: officialNode(), to: 'node' }] : [],
      },
      mac: { target: 'dmg', category: 'public.app-category.photography' },
      win: { target: 'nsis' },
      nsis: { oneClick: false, createDesktopShortcut: true, createStartMenuShortcut: true },
    },
  });
} finally {
  rmSync(electronDist, { recursive: true, force: true });
}

// electron-builder's own archives need tools that it downloads.
if (process.platform === 'linux' && !isFolderOnly) {
  const name = `tagwright-${manifest.version}-linux-${process.arch}`;
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  run('tar', ['-czf', `dist/${name}.tar.gz`, '-C', 'dist', `--transform=s/^${unpacked}/${name}/`, unpacked]);
  say(`Made dist/${name}.tar.gz`);
}
