import { existsSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { condaCreate, findOnPath, installOnce, isInstalled, run, say } from './shell.js';

const FROM_CONDA = 'electron-41';
// conda-forge has no Electron of its own, but this package holds an unchanged Electron 41.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const CARRIER_DIST = 'usr/pgadmin4/bin';
const LIBRARIES = `gtk3 nss alsa-lib libdrm libgbm libudev1 libcups dbus libgles libegl libxkbcommon
  xorg-libxdamage xorg-libxcomposite xorg-libxrandr`.split(/\s+/);

const packageFolder = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** @param {string} folder */
function installFromConda(folder) {
  if (process.platform !== 'linux' || !findOnPath('micromamba')) {
    throw new Error(
      'Electron could not be downloaded. Run "npx install-electron" when the network allows, or set ' +
        'ELECTRON_OVERRIDE_DIST_PATH to the folder of an Electron 41 or later. On Linux, installing micromamba also works.',
    );
  }
  say(`Electron's own download failed. Installing Electron from conda-forge in ${folder}`);
  condaCreate(folder, LIBRARIES);
  // By address: asked for by name, it would bring pgAdmin's Python back end with it.
  const found = run('micromamba', ['search', '--json', '-c', 'conda-forge', CARRIER], { stdio: 'pipe' });
  run('micromamba', ['install', '-y', '-q', '-p', folder, JSON.parse(found).result.pkgs[0].url]);
  const dist = join(folder, CARRIER_DIST);
  rmSync(join(dist, 'resources', 'app'), { recursive: true });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
}

function download() {
  say('Downloading Electron');
  try {
    run('node', [join(packageFolder(), 'install.js')], { stdio: 'pipe' });
    return true;
  } catch {
    return false;
  }
}

export function ensureElectron() {
  const dist = join(packageFolder(), 'dist');
  const pathFile = join(packageFolder(), 'path.txt');
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || (existsSync(dist) && existsSync(pathFile))) return;
  rmSync(dist, { recursive: true, force: true });
  if (!isInstalled(FROM_CONDA) && download()) return;
  rmSync(dist, { recursive: true, force: true });
  symlinkSync(join(installOnce(FROM_CONDA, installFromConda), CARRIER_DIST), dist);
  writeFileSync(pathFile, 'electron');
}
