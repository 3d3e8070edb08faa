import { tidy } from './markup.ts';

/** RightsStatements.org, by the code in each statement's address. */
const STATEMENTS = new Map([
  ['InC', 'In Copyright'],
  ['InC-OW-EU', 'In Copyright - EU Orphan Work'],
  ['InC-EDU', 'In Copyright - Educational Use Permitted'],
  ['InC-NC', 'In Copyright - Non-Commercial Use Permitted'],
  ['InC-RUU', 'In Copyright - Rights-holder(s) Unlocatable or Unidentifiable'],
  ['NoC-CR', 'No Copyright - Contractual Restrictions'],
  ['NoC-NC', 'No Copyright - Non-Commercial Use Only'],
  ['NoC-OKLR', 'No Copyright - Other Known Legal Restrictions'],
  ['NoC-US', 'No Copyright - United States'],
  ['CNE', 'Copyright Not Evaluated'],
  ['UND', 'Copyright Undetermined'],
  ['NKC', 'No Known Copyright'],
]);

/** The name of the licence or rights statement at an address. An unknown one is given back as it is. */
export function licenceName(address = ''): string | undefined {
  const [, kind, version] = /creativecommons\.org\/licenses\/([a-z-]+)\/(\d\.\d)/.exec(address) ?? [];
  if (kind) return `CC ${kind.toUpperCase()} ${version}`;
  if (address.includes('creativecommons.org/publicdomain/zero')) return 'CC0';
  if (address.includes('creativecommons.org/publicdomain/mark')) return 'Public Domain Mark';
  return (
    STATEMENTS.get(/rightsstatements\.org\/(?:vocab|page)\/([\w-]+)/.exec(address)?.[1] ?? '') ??
    tidy(address)
  );
}
