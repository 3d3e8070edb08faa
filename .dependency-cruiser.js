// The import rules of docs/architecture.md.
const PURE = 'annotation|discovery|evaluation|descriptors|text|maths|sample';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyUsedBy = (name, users, packages) =>
  rule(name, { pathNot: users }, { path: `^node_modules/(${packages})/` });

export default {
  forbidden: [
    // Types count too: two files that need each other cannot be read one at a time.
    rule('no-cycles', {}, { circular: true }),
    rule(
      'shared-imports-only-zod-and-d3',
      { path: '^src/shared/' },
      { pathNot: '^(src/shared|node_modules/(zod|d3-[a-z]+))/' },
    ),
    rule('renderer-imports-only-shared', { path: '^src/renderer/' }, { path: '^src/main/' }),
    rule('renderer-has-no-node', { path: '^src/renderer/' }, { dependencyTypes: ['core'] }),
    rule('main-does-not-import-renderer', { path: '^src/main/' }, { path: '^src/renderer/' }),
    rule(
      'interfaces-go-through-the-workbench',
      { path: '^src/main/(desktop|cli)/' },
      { path: '^src/main/', pathNot: '^src/main/($1/|workbench/|files/(user-folders|log))' },
    ),
    rule(
      'nothing-imports-an-interface',
      { pathNot: '^src/main/(desktop|cli)/' },
      { path: '^src/main/(desktop|cli)/' },
    ),
    rule(
      'only-interfaces-import-the-workbench',
      { pathNot: '^src/main/(desktop|cli|workbench)/' },
      { path: '^src/main/workbench/' },
    ),
    rule(
      'pure-folders-stay-pure',
      { path: `^src/main/(${PURE})/` },
      { path: '^src/main/', pathNot: `^src/main/(${PURE})/` },
    ),
    rule(
      'pure-folders-have-no-node',
      { path: `^src/main/(${PURE})/` },
      { dependencyTypes: ['core'], pathNot: '^module$' },
    ),
    onlyUsedBy('electron-only-in-desktop', '^src/main/desktop/', 'electron'),
    onlyUsedBy('fetching-only-in-the-web-client', '^src/main/web/client/', 'undici'),
    onlyUsedBy('exiftool-only-in-metadata', '^src/main/metadata/exiftool', 'exiftool-vendored'),
    onlyUsedBy('sqlite-only-in-library', '^src/main/library/', 'better-sqlite3'),
    onlyUsedBy('sharp-only-in-vision-workers', '^src/main/vision/worker/', 'sharp'),
    onlyUsedBy('onnx-runtime-only-with-telemetry-off', '^src/main/maths/onnx-session', 'onnxruntime-node'),
    rule(
      'workers-are-forked-not-imported',
      { pathNot: '^src/main/vision/(worker/|worker-process)' },
      { path: '^src/main/vision/worker/', pathNot: 'protocol' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
