import { FileX, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../../components/Button";
import { OnDemand } from "../../components/OnDemand";
import { Empty } from "../../components/States";
import { t } from "../../i18n/messages";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import { editorRoute, fileRoute, type SkillRoute } from "../../navigation/routes";
import { useDraftPaths } from "../editor/drafts";
import { FileList } from "./FileList";
import { FileView } from "./FileView";
import { PathDialog } from "./PathDialog";
import "./FilesTab.css";

export function FilesTab({ page, route }: { page: SkillPage; route: SkillRoute }) {
  const { id, file } = route;
  const [isAdding, setAdding] = useState(false);
  const drafts = useDraftPaths(id);
  const gone = drafts.filter((path) => !page.files.some((it) => it.path === path));
  const files = [...page.files, ...gone.map((path) => ({ path, size: 0 }))];
  const path = file?.path ?? files[0]?.path;
  const hasDraft = path !== undefined && drafts.includes(path);
  // Saving ends the draft, and must not end the editing.
  useEffect(() => {
    if (hasDraft && !file?.isEditing) amend(editorRoute(id, path, file?.line));
  }, [id, path, hasDraft, file]);

  if (path === undefined) return <Empty icon={FileX} title={t("files-none")} />;
  return (
    <div className="files">
      <FileList
        files={files}
        drafts={drafts}
        selected={path}
        onSelect={(chosen) => amend(fileRoute(id, chosen))}
      >
        {page.read_only === null && page.card.level !== null && (
          <Button variant="quiet" onPress={() => setAdding(true)}>
            <Plus />
            {t("file-add")}
          </Button>
        )}
      </FileList>
      {file?.isEditing || hasDraft ? (
        // CodeMirror is large, and most visits only read.
        <OnDemand name="editor" load={() => import("../editor/Editor")}>
          {({ Editor }) => (
            <Editor
              key={path}
              skill={id}
              path={path}
              line={file?.line}
              onDone={() => amend(fileRoute(id, path))}
            />
          )}
        </OnDemand>
      ) : (
        <FileView key={path} page={page} path={path} line={file?.line} />
      )}
      {isAdding && <PathDialog skill={id} onClose={() => setAdding(false)} />}
    </div>
  );
}
