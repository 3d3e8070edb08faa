import { Option, type Command } from 'commander';
import { DISCOVERY_METHODS, type DiscoveryMethod } from '../../../shared/methods.ts';
import type { DiscoveryOptions } from '../../workbench/topics/discover-topics.ts';
import { wholeNumber } from '../context.ts';

export interface DiscoveryFlags {
  seed: number;
  method: DiscoveryMethod;
  coarser: number;
  finer: number;
  topics?: number;
  themes?: number;
}

const oneMore = (_value: string, count: number) => count + 1;

export const withDiscoveryOptions = (command: Command): Command =>
  command
    .option('--seed <number>', 'the same seed gives the same topics', wholeNumber(0), 0)
    .addOption(
      new Option('--method <name>', 'how to cluster')
        .choices(Object.keys(DISCOVERY_METHODS))
        .default('default'),
    )
    .option('--coarser', 'fewer topics; may be repeated', oneMore, 0)
    .option('--finer', 'more topics; may be repeated', oneMore, 0)
    .option('--topics <count>', 'about this many topics', wholeNumber(1, 200))
    .option('--themes <count>', 'about this many themes', wholeNumber(1, 500));

export const discoveryOptions = ({
  seed,
  method,
  coarser,
  finer,
  topics,
  themes,
}: DiscoveryFlags): DiscoveryOptions => ({
  seed,
  method,
  detail: finer - coarser,
  topicCount: topics,
  themeCount: themes,
});
