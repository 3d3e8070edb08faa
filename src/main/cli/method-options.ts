import { InvalidArgumentError, Option, type Command } from 'commander';
import { ANNOTATION_METHODS, featureStages } from '../../shared/methods.ts';
import { reasonOf } from '../../shared/user-error.ts';

function checkFeatures(text: string): string {
  try {
    featureStages(text);
    return text;
  } catch (error) {
    throw new InvalidArgumentError(reasonOf(error));
  }
}

export const withMethodOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--method <name>', 'the annotator')
        .choices(Object.keys(ANNOTATION_METHODS))
        .default('default'),
    )
    .option(
      '--features <list>',
      'for wang, sbia and lta: colour, wavelets, sift or model; "A+B" joins two, "A/B" gives each stage its own',
      checkFeatures,
    )
    .option(
      '--related <source>',
      'for xu: where related tags come from: "library", "wordnet", "flickr" or a keyword table',
    );
