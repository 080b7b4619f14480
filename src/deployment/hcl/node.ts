export interface Range {
  /** Offsets into the parsed text. */
  startIndex: number;
  endIndex: number;
}

export interface Node extends Range {
  type:
    | 'file'
    | 'block'
    | 'attribute'
    | 'literal' // also a bare object key, the name in `.name`, and the text between interpolations
    | 'variable'
    | 'template'
    | 'interpolation'
    | 'directive' // a whole `%{if}` or `%{for}`
    | 'tuple'
    | 'object'
    | 'entry' // children: key, value
    | 'for'
    | 'call'
    | 'expansion' // `argument...`
    | 'traversal' // children: the operand, then one key or splat for each step
    | 'splat'
    | 'conditional'
    | 'operation'
    | 'parentheses';
  text: string;
  children: readonly Node[];
  /** A literal's value, a function's or an attribute's name, or a unary operator. */
  value?: string | number | boolean | null;
  /** The variables that a `for` binds in every child but the first. */
  boundNames?: string[];
}

/** The nodes of the given types in `root`'s subtree, in source order. */
export function findNodes(root: Node, ...types: Node['type'][]): Node[] {
  const found: Node[] = [];
  const visit = (node: Node) => {
    if (types.includes(node.type)) found.push(node);
    node.children.forEach(visit);
  };
  visit(root);
  return found;
}
