import { useMemo } from "react";
import { Fold } from "../../components/Folded";
import { Tag } from "../../components/Pill";
import { t } from "../../i18n/messages";
import type { ChangedFile } from "../../ipc/generated/ChangedFile";
import { type TreeFolder, treeOf } from "./tree";

/** More files than this are shown by their folders, which open on request. */
const MOST_LISTED = 10;

export function FileTree({ files }: { files: ChangedFile[] }) {
  const tree = useMemo((): TreeFolder<ChangedFile> => {
    if (files.length > MOST_LISTED) return treeOf(files);
    const flat = files.map((file) => ({ name: file.path, file }));
    return { name: "", folders: [], files: flat, count: files.length };
  }, [files]);
  return (
    <div className="block">
      <Branch folder={tree} />
    </div>
  );
}

function Branch({ folder: { folders, files } }: { folder: TreeFolder<ChangedFile> }) {
  return (
    <ul className="sync-tree">
      {folders.map((folder) => (
        <li key={folder.name}>
          <Fold label={t("sync-folder", { name: folder.name, count: folder.count })}>
            <Branch folder={folder} />
          </Fold>
        </li>
      ))}
      {files.map(({ name, file }) => (
        <li key={name} className="inline">
          <span className="truncate">{name}</span>
          <Tag>{t(`file-action-${file.action}`)}</Tag>
        </li>
      ))}
    </ul>
  );
}
