export interface TreeFolder<File> {
  name: string;
  folders: TreeFolder<File>[];
  files: { name: string; file: File }[];
  /** Of the files at any depth. */
  count: number;
}

/** A folder that holds nothing but another is joined with it, as in `a/b`. */
export function treeOf<File extends { path: string }>(files: File[]): TreeFolder<File> {
  const empty = (name: string): TreeFolder<File> => ({ name, folders: [], files: [], count: 0 });
  const root = empty("");
  for (const file of files) {
    const names = file.path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const child = folder.folders.find((it) => it.name === name) ?? empty(name);
      if (child.count++ === 0) folder.folders.push(child);
      folder = child;
    }
    folder.files.push({ name: names.at(-1) ?? "", file });
  }
  return { ...root, count: files.length, folders: root.folders.map(joined) };
}

function joined<File>(folder: TreeFolder<File>): TreeFolder<File> {
  const [only, second] = folder.folders;
  return only && !second && folder.files.length === 0
    ? joined({ ...only, name: `${folder.name}/${only.name}` })
    : { ...folder, folders: folder.folders.map(joined) };
}
