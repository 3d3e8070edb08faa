// The engine takes its proxy and its key from the environment, as the command does. This puts them there.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { app, safeStorage, session } from 'electron';
import { UserError } from '../../shared/user-error.ts';

const PROXY_WAIT_MS = 1000;

const keyFile = () => join(app.getPath('userData'), 'flickr-key');

/** Without a keyring, Electron on Linux would encrypt with a password that everyone knows. */
const hasSecretStore = async () =>
  (process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text') &&
  (await safeStorage.isAsyncEncryptionAvailable());

export async function prepareWebEnvironment(): Promise<void> {
  const { env } = process;
  if (!(env.https_proxy ?? env.HTTPS_PROXY ?? env.http_proxy ?? env.HTTP_PROXY)) {
    const route = await Promise.race([
      session.defaultSession.resolveProxy('https://commons.wikimedia.org'),
      sleep(PROXY_WAIT_MS, ''),
    ]);
    const [, kind, host] = /^(PROXY|HTTPS) ([^\s;]+)/.exec(route) ?? [];
    if (host)
      Object.assign(env, {
        HTTP_PROXY: `${kind === 'HTTPS' ? 'https' : 'http'}://${host}`,
        NO_PROXY: env.NO_PROXY ?? 'localhost,127.0.0.1',
      });
  }
  try {
    if (existsSync(keyFile()))
      env.FLICKR_API_KEY ??= (await safeStorage.decryptStringAsync(readFileSync(keyFile()))).result;
  } catch {
    // The keyring is locked or new. Flickr then asks for the key again.
  }
}

/** An empty key is forgotten. */
export async function storeFlickrKey(key: string): Promise<void> {
  if (key && !(await hasSecretStore()))
    throw new UserError('This computer has no secret store to keep a key in. Set FLICKR_API_KEY instead.');
  if (key) writeFileSync(keyFile(), await safeStorage.encryptStringAsync(key), { mode: 0o600 });
  else rmSync(keyFile(), { force: true });
  process.env.FLICKR_API_KEY = key;
}
