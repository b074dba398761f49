import fs from 'node:fs';
import path from 'node:path';

const MAX_ENTRIES_VISITED = 50_000;

/** One closed folder deep in the tree does not end the search. */
function entriesOf(folder: string, depth: number): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (depth === 0) throw error;
    return [];
  }
}

/** The nearest first. Links, hidden folders and node_modules are passed over. */
export function findFiles(
  folder: string,
  isWanted: (name: string) => boolean,
  maxDepth: number,
): { files: string[]; isWhole: boolean } {
  const files: string[] = [];
  const folders = [{ folder, depth: 0 }];
  let visited = 0;
  for (const { folder: current, depth } of folders) {
    for (const entry of entriesOf(current, depth)) {
      if (++visited > MAX_ENTRIES_VISITED) return { files, isWhole: false };
      const { name } = entry;
      if (entry.isFile() && isWanted(name)) files.push(path.join(current, name));
      if (entry.isDirectory() && depth < maxDepth && !/^\.|^node_modules$/.test(name))
        folders.push({ folder: path.join(current, name), depth: depth + 1 });
    }
  }
  return { files, isWhole: true };
}
