// A real model's lists and trees are longer than a result.
import type { Data } from '../../links/cubism/wire';
import { firstPage, jsonBytes, PAGE_BYTES } from '../paging';

function nodesOf({ Children, Entries, ...node }: Data, ParentId?: unknown): Data[] {
  const inner = [Children, Entries].find(Array.isArray) as Data[] | undefined;
  return [{ ...node, ParentId }, ...(inner ?? []).flatMap((child) => nodesOf(child, node.Id))];
}

/** As it came, if it fits. Otherwise its largest field is paged, and a tree is listed as nodes that name their parents. */
export function pageOfAnswer(answer: Data, offset: number): Data {
  if (jsonBytes(answer) <= PAGE_BYTES && offset === 0) return answer;
  const [key, largest] =
    Object.entries(answer).toSorted(([, a], [, b]) => jsonBytes(b) - jsonBytes(a))[0] ?? [];
  if (!largest || typeof largest !== 'object') return answer;
  const all: unknown[] = Array.isArray(largest) ? largest : nodesOf(largest as Data);
  const page = firstPage(all.slice(offset));
  const end = offset + page.length;
  return { ...answer, [key]: page, count: all.length, next_offset: end < all.length ? end : null };
}
