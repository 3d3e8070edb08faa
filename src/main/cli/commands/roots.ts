import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plural } from '../../../shared/plural.ts';
import { each, example, notBlank, withDecision, withWorkbench } from '../context.ts';

const useCases = () => import('../../workbench/folders/roots.ts');

export function rootsCommands(program: Command): void {
  const roots = program
    .command('roots')
    .description('list, relink and protect the folders that photos are under')
    .addHelpText(
      'after',
      example('tagwright roots', 'tagwright roots relink /media/old/archive /media/new/archive'),
    );

  roots
    .command('list', { isDefault: true })
    .description('list them')
    .addHelpText('after', example('tagwright roots list'))
    .action((_options, command: Command) =>
      withWorkbench(command, async ({ workbench, terminal }) => {
        for (const { path, photoCount, missingCount, isOffline, isProtected } of (await useCases()).roots(
          workbench,
        )) {
          const facts = [
            plural(photoCount, 'photo'),
            isOffline ? 'offline' : missingCount > 0 && `${missingCount} missing`,
            isProtected && 'never written to',
          ];
          terminal.result(
            {
              folder: path,
              photos: photoCount,
              missing: missingCount,
              offline: isOffline,
              protected: isProtected,
            },
            `${path}  (${facts.filter(Boolean).join(', ')})`,
          );
        }
      }),
    );

  roots
    .command('relink')
    .description('say where a root is now; its photos keep everything')
    .argument('<old>', 'where it was', notBlank)
    .argument('<new>', 'where it is', notBlank)
    .addHelpText('after', example('tagwright roots relink /media/old/archive /media/new/archive'))
    .action((from: string, to: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) => (await useCases()).relinkRoot(workbench, from, to)),
    );

  roots
    .command('remove')
    .description('take a folder out of the library, with its photos; no file is touched')
    .argument('<folder>', 'a root, or a folder inside one', notBlank)
    .addHelpText('after', example('tagwright roots remove archive/loans'))
    .action((folder: string, _options, command: Command) =>
      withDecision(command, async ({ workbench }) => {
        const { removeFolder } = await import('../../workbench/folders/remove-folder.ts');
        return removeFolder(workbench, (await useCases()).knownPathOf(workbench.library, resolve(folder)));
      }),
    );

  for (const [name, description] of [
    ['protect', 'never write under a folder, not even a sidecar'],
    ['unprotect', 'allow writing there again'],
  ] as const) {
    roots
      .command(name)
      .description(description)
      .argument('<folder>', 'a root, or a folder inside one', notBlank)
      .addHelpText('after', example(`tagwright roots ${name} archive/masters`))
      .action((folder: string, _options, command: Command) =>
        withDecision(command, async ({ workbench }) =>
          (await useCases()).protectFolder(workbench, folder, name === 'protect'),
        ),
      );
  }

  program
    .command('forget')
    .description(
      'take photos out of the library, until they are imported by the same name; no file is touched',
    )
    .argument('<paths...>', 'photos or folders', each(notBlank))
    .addHelpText('after', example('tagwright forget archive/rejects'))
    .action((paths: string[], _options, command: Command) =>
      withDecision(command, async ({ workbench }) => {
        const { knownPathOf, photoIdsAt } = await useCases();
        const { forgetPhotos } = await import('../../workbench/folders/forget-photos.ts');
        const named = paths.map((path) => knownPathOf(workbench.library, resolve(path)));
        return forgetPhotos(workbench, photoIdsAt(workbench, paths), named);
      }),
    );
}
