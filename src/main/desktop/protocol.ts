import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import { SCHEME } from '../../shared/addresses.ts';
import { thumbnailPath } from '../../shared/library-folder.ts';
import type { EngineHost } from './engine-host.ts';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  `img-src 'self' ${SCHEME}://thumbnail ${SCHEME}://preview`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.jpg': 'image/jpeg',
};

const serve = async (file: string) => asResponse(await readFile(file), extname(file));

function asResponse(body: Buffer<ArrayBuffer>, extension: string): Response {
  if (body.length === 0) throw new Error('The file is empty');
  const type = TYPES[extension] ?? 'application/octet-stream';
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return new Response(body, { headers });
}

async function respond({ host, pathname }: URL, engine: EngineHost): Promise<Response> {
  if (host === 'app' && /^\/(assets\/)?\w[\w.-]*$/.test(pathname)) {
    return serve(join(app.getAppPath(), 'out', 'renderer', pathname));
  }
  const [, id] = /^\/(\d{1,15})\/[0-9a-f]{64}$/.exec(pathname) ?? [];
  if (host === 'preview' && id)
    return asResponse(Buffer.from(await engine.call('preview', Number(id)), 'base64'), '.jpg');
  const hash = pathname.slice(1);
  if (host !== 'thumbnail' || !/^[0-9a-f]{64}$/.test(hash)) throw new Error('No such address');
  const file = join(engine.folder, thumbnailPath(hash));
  return serve(file).catch(() => engine.call('remakeThumbnail', hash).then(() => serve(file)));
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the page's own files, thumbnails by hash, and previews by photo id. No address names any other file. */
export function serveScheme(shownEngine: () => EngineHost): void {
  protocol.handle(SCHEME, ({ url }) =>
    respond(new URL(url), shownEngine()).catch(() => new Response(null, { status: 404 })),
  );
}
