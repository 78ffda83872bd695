/** Clusters languages by average linkage (UPGMA; Sokal and Michener 1958). */
import { dot, type Matrix, rowOf } from "../../compute/matrix.js";

export interface Tree {
  /** Only a leaf has one. */
  name?: string;
  children: Tree[];
  /** Half the mean cosine distance between the leaves of its two children. */
  height: number;
}

interface Cluster {
  tree: Tree;
  size: number;
  /** The mean of its members. The dot product of two means is the mean cosine of their members. */
  mean: Float32Array;
}

function merged(a: Cluster, b: Cluster): Cluster {
  const size = a.size + b.size;
  const height = Math.max((1 - dot(a.mean, b.mean)) / 2, a.tree.height, b.tree.height);
  const mean = a.mean.map((value, axis) => (a.size * value + b.size * b.mean[axis]) / size);
  return { tree: { children: [a.tree, b.tree], height }, size, mean };
}

/** Follows nearest neighbours until two are each other's, and joins those (Murtagh 1983). Rows have length 1. */
export function cluster(names: readonly string[], vectors: Matrix): Tree {
  const free = names.map(
    (name, row): Cluster => ({ tree: { name, children: [], height: 0 }, size: 1, mean: rowOf(vectors, row) }),
  );
  const chain = free.splice(0, 1);
  while (chain.length + free.length > 1) {
    const tip = chain[chain.length - 1];
    const cosines = free.map(({ mean }) => dot(tip.mean, mean));
    const best = Math.max(...cosines);
    if (chain.length > 1 && dot(tip.mean, chain[chain.length - 2].mean) >= best) {
      const [a, b] = chain.splice(-2);
      (chain.length ? free : chain).push(merged(a, b));
    } else {
      chain.push(...free.splice(cosines.indexOf(best), 1));
    }
  }
  return chain[0].tree;
}

export function newick(tree: Tree): string {
  const quoted = (name: string): string => (/[\s()[\]':;,_]/.test(name) ? `'${name.replaceAll("'", "''")}'` : name);
  const written = ({ name, children, height }: Tree): string =>
    name === undefined
      ? `(${children.map((child) => `${written(child)}:${(height - child.height).toFixed(5)}`).join(",")})`
      : quoted(name);
  return `${written(tree)};\n`;
}
