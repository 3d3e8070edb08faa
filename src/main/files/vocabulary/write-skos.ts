import { DataFactory, Writer, type Quad } from 'n3';
import { escapeXml } from '../../../shared/escape-xml.ts';
import type { Concept } from './concept.ts';
import { SKOS } from './read-skos.ts';

const namedNode = (iri: string) => DataFactory.namedNode(iri);
const literal = (text: string, language?: string) => DataFactory.literal(text, language);
const quad = (subject: Quad['subject'], predicate: Quad['predicate'], object: Quad['object']) =>
  DataFactory.quad(subject, predicate, object);
const TYPE = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';
const SCHEME = '#scheme';
const PROPERTIES = { name: 'prefLabel', synonym: 'altLabel', note: 'scopeNote' };

/** A keyword that has no URI gets one inside the file. */
function statementsOf(concepts: Concept[]) {
  const nodes = new Map(concepts.map(({ key, uri }) => [key, namedNode(uri ?? `#keyword-${key}`)]));
  const ofConcepts = concepts.flatMap(
    ({ key, name, language, parents, synonyms, scopeNote, translations }) => {
      const says = (property: string, value: Quad['object']) =>
        quad(nodes.get(key)!, namedNode(SKOS + property), value);
      return [
        quad(nodes.get(key)!, namedNode(TYPE), namedNode(`${SKOS}Concept`)),
        says('prefLabel', literal(name, language)),
        ...synonyms.map((synonym) => says('altLabel', literal(synonym, language))),
        ...(scopeNote ? [says('scopeNote', literal(scopeNote, language))] : []),
        ...translations.map((one) => says(PROPERTIES[one.role], literal(one.text, one.language))),
        ...parents.map((parent) => says('broader', nodes.get(parent)!)),
        says('inScheme', namedNode(SCHEME)),
        ...(parents.length === 0 ? [says('topConceptOf', namedNode(SCHEME))] : []),
      ];
    },
  );
  return [quad(namedNode(SCHEME), namedNode(TYPE), namedNode(`${SKOS}ConceptScheme`)), ...ofConcepts];
}

export function asTurtle(concepts: Concept[]): Promise<string> {
  const writer = new Writer({ prefixes: { skos: SKOS } });
  writer.addQuads(statementsOf(concepts));
  return new Promise((resolve, reject) =>
    writer.end((error, text: string) => (error ? reject(error) : resolve(text))),
  );
}

export function asRdfXml(concepts: Concept[]): string {
  const descriptions = [...Map.groupBy(statementsOf(concepts), ({ subject }) => subject.value)].flatMap(
    ([about, statements]) => [
      ` <rdf:Description rdf:about="${escapeXml(about)}">`,
      ...statements.map(({ predicate, object }) => {
        const name = predicate.value === TYPE ? 'rdf:type' : predicate.value.replace(SKOS, 'skos:');
        if (object.termType !== 'Literal') return `  <${name} rdf:resource="${escapeXml(object.value)}"/>`;
        return `  <${name}${object.language && ` xml:lang="${escapeXml(object.language)}"`}>${escapeXml(object.value)}</${name}>`;
      }),
      ' </rdf:Description>',
    ],
  );
  const start = `<rdf:RDF xmlns:rdf="${TYPE.replace('type', '')}" xmlns:skos="${SKOS}">`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', start, ...descriptions, '</rdf:RDF>', ''].join('\n');
}
