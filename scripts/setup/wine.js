// Windows' own Node and the Windows builds of the packages, under Wine on Linux.
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { condaCreate, findOnPath, installFromDebian, installOnce, ROOT, run } from './shell.js';

const COMPILER = 'x86_64-w64-mingw32-gcc';

/** libvips takes its random numbers from a system library that Wine 8 does not have. */
const RANDOM_NUMBERS = `#include <windows.h>
#include <bcrypt.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
  return BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}`;

/** @param {string} prefix */
function makePrefix(prefix) {
  const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: '-all' };
  run('wine', ['winecfg', '-v', 'win10'], { env });
  run('wineserver', ['--wait'], { env });
  const library = join(prefix, 'drive_c', 'windows', 'system32', 'bcryptprimitives.dll');
  run(COMPILER, ['-shared', '-o', library, '-x', 'c', '-', '-lbcrypt'], {
    input: RANDOM_NUMBERS,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
}

/** @param {string} folder */
function installPackages(folder) {
  mkdirSync(folder);
  for (const name of ['package.json', 'package-lock.json', '.npmrc'])
    copyFileSync(join(ROOT, name), join(folder, name));
  run('npm', ['ci', '--omit=dev', '--omit=peer', '--ignore-scripts', '--os=win32', '--cpu=x64'], {
    cwd: folder,
  });
}

/** Tells the tests where they all are, with the command as it was last built. */
export function ensureWine() {
  if (!['wine', COMPILER].every(findOnPath))
    installFromDebian('Wine', ['wine', 'wine64', 'gcc-mingw-w64-x86-64-win32']);
  const node = installOnce('windows-node-22', (folder) =>
    condaCreate(folder, ['--platform', 'win-64', 'nodejs=22']),
  );
  const lock = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  const program = installOnce(`windows-packages-${lock.slice(0, 8)}`, installPackages);
  for (const name of ['bin', 'out', 'resources']) {
    rmSync(join(program, name), { recursive: true, force: true });
    cpSync(join(ROOT, name), join(program, name), { recursive: true });
  }
  Object.assign(process.env, {
    WINEPREFIX: installOnce('wine', makePrefix),
    WINEDEBUG: '-all',
    WINDOWS_NODE: join(node, 'node.exe'),
    WINDOWS_PROGRAM: program,
  });
}
