import { FileX } from "lucide-react";
import { Empty } from "../../components/States";
import { t } from "../../i18n/messages";
import type { FileEntry } from "../../ipc/generated/FileEntry";
import { amend } from "../../navigation/history";
import { fileRoute, type SkillRoute } from "../../navigation/routes";
import { FileList } from "./FileList";
import { FileView } from "./FileView";
import "./FilesTab.css";

export function FilesTab({ files, route }: { files: FileEntry[]; route: SkillRoute }) {
  const path = route.file?.path ?? files[0]?.path;
  if (path === undefined) return <Empty icon={FileX} title={t("files-none")} />;
  return (
    <div className="files">
      <FileList
        files={files}
        selected={path}
        onSelect={(chosen) => amend(fileRoute(route.id, chosen))}
      />
      <FileView key={path} skill={route.id} path={path} line={route.file?.line} />
    </div>
  );
}
