import { type ReactNode, useState } from "react";
import { ListBox, ListBoxItem } from "react-aria-components";
import { SearchBox } from "../../components/Fields";
import { formatSize } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { FileEntry } from "../../ipc/generated/FileEntry";

const FEWEST_WORTH_FILTERING = 12;
const MOST_LISTED = 300;

interface Props {
  files: FileEntry[];
  /** The paths with unsaved text. */
  drafts: string[];
  selected: string;
  onSelect: (path: string) => void;
  /** Shown below the list. */
  children?: ReactNode;
}

export function FileList({ files, drafts, selected, onSelect, children }: Props) {
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const matches = files.filter(({ path }) => path.toLowerCase().includes(wanted));
  return (
    <div className="file-list stack">
      {(files.length >= FEWEST_WORTH_FILTERING || filter !== "") && (
        <SearchBox label={t("files-filter")} value={filter} onChange={setFilter} />
      )}
      <ListBox
        aria-label={t("files")}
        items={matches.slice(0, MOST_LISTED)}
        dependencies={[drafts.join()]}
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        selectedKeys={[selected]}
        onSelectionChange={([path]) => typeof path === "string" && onSelect(path)}
        renderEmptyState={() => <p className="soft">{t("files-no-match")}</p>}
      >
        {({ path, size }) => {
          const nameStart = path.lastIndexOf("/") + 1;
          return (
            <ListBoxItem id={path} className="option" textValue={path}>
              <span className="file-path" title={path}>
                <span className="truncate soft">{path.slice(0, nameStart)}</span>
                <span className="truncate">{path.slice(nameStart)}</span>
              </span>
              {drafts.includes(path) ? (
                <span className="count">{t("editor-unsaved")}</span>
              ) : (
                <span className="count file-size">{formatSize(size)}</span>
              )}
            </ListBoxItem>
          );
        }}
      </ListBox>
      {matches.length > MOST_LISTED && (
        <p className="soft small">
          {t("files-capped", { shown: MOST_LISTED, total: matches.length })}
        </p>
      )}
      {children}
    </div>
  );
}
