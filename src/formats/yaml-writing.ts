import { Document, isPair, isScalar, isSeq, type Pair, visit } from 'yaml';

const LONGEST_ON_A_LINE = 110;

/** YAML as a person would write it: a map's rows one under another, and each small thing on one line. */
export function yamlText(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const holdsLists = isSeq(node) && node.items.every((item) => isSeq(item));
      const isRows = isPair(path.at(-1)) && String((path.at(-1) as Pair).key) === 'rows';
      // Quoted alike, they line up.
      if (isRows) for (const row of node.items) if (isScalar(row)) row.type = 'QUOTE_DOUBLE';
      node.flow = path.length > 1 && !isRows && (holdsLists || JSON.stringify(node).length <= LONGEST_ON_A_LINE);
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
