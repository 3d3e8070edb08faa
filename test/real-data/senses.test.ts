import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { nmi, renumber } from '../../src/main/discovery/partition.ts';
import { commandsFor } from '../support/command.ts';
import { write } from '../support/files.ts';
import { asJsonLines, corpusLines, hasData } from '../support/real-data.ts';
import { scratch } from '../support/workbench.ts';

describe.skipIf(!hasData)('on the "nucleus" figures (skipped without the benchmark data)', () => {
  test('the senses are parted, and approving them keywords pictures that were held out', async () => {
    const folder = scratch();
    const tagwright = commandsFor(join(folder, 'library'));
    const all = corpusLines('polysemy/nucleus.jsonl');
    const heldOut = all.filter((_, i) => i % 6 === 0);
    const lines = all.filter((_, i) => i % 6 !== 0);
    const topics = await tagwright('discover', write(join(folder, 'nucleus.jsonl'), asJsonLines(lines)));
    const topicOf = ({ image }) => topics.findIndex(({ files }) => files.includes(image));
    expect(nmi(renumber(lines.map(topicOf)), renumber(lines.map(({ label }) => label)))).toBeGreaterThan(0.7);

    await tagwright('topics', 'approve', ...topics.map(({ id }) => id));
    const pictures = heldOut.map(({ image }) => image);
    const annotated = await tagwright('annotate', ...pictures, '--top', 1);
    const right = heldOut.filter(({ label }, i) => {
      const { keywords } = topics[topicOf(lines.find((line) => line.label === label))];
      return keywords.some(({ keyword }) => keyword === annotated[i].suggestions[0]?.keyword);
    });
    expect(right.length / heldOut.length).toBeGreaterThan(0.7);

    await tagwright('undo');
    expect(
      (await tagwright('annotate', ...pictures, '--top', 1)).flatMap(({ suggestions }) => suggestions),
    ).toEqual([]);
  });
});
