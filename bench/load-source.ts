// Lets Node run the workbench's source, which has three kinds of import that only the bundler knows.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { fileURLToPath } from 'node:url';

registerHooks({
  load(url, context, next) {
    const [file, kind] = url.split('?');
    if (!['modulePath', 'asset', 'raw'].includes(kind)) return next(url, context);
    const value = kind === 'raw' ? readFileSync(new URL(file), 'utf8') : fileURLToPath(file);
    return { format: 'module', shortCircuit: true, source: `export default ${JSON.stringify(value)}` };
  },
});
