import { Ellipsis, Pencil } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../components/Button";
import { ActionMenu, type MenuAction } from "../../components/Choices";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import { editorRoute } from "../../navigation/routes";
import { offerUndo } from "../history/offerUndo";
import { EditSourceButton } from "../projects/EditSourceButton";
import { CopyButton } from "./CopyButton";
import { PathDialog } from "./PathDialog";

interface Props {
  page: SkillPage;
  path: string;
  line?: number;
  isText: boolean;
}

export function FileActions({ page, path, line, isText }: Props) {
  const { id, level } = page.card;
  const [isRenaming, setRenaming] = useState(false);
  const openOutside = useAction("open_in_editor");
  const remove = useAction("delete_file", (applied) => {
    offerUndo(applied);
    amend({ screen: "skill", id, tab: "files" });
  });
  if (level === null) return null;
  if (page.generated_from !== null) {
    return <EditSourceButton source={page.generated_from.id} {...{ path, isText }} />;
  }
  if (page.read_only !== null) return <CopyButton page={page} />;

  const actions: MenuAction[] = [];
  if (isText) {
    actions.push({ id: "open", label: t("file-open"), run: () => openOutside.run({ id, path }) });
  }
  if (path !== page.files[0]?.path) {
    actions.push(
      { id: "rename", label: t("file-rename"), run: () => setRenaming(true) },
      { id: "delete", label: t("file-delete"), run: () => remove.run({ id, path }) },
    );
  }
  return (
    <>
      {isText && (
        <Button onPress={() => amend(editorRoute(id, path, line))}>
          <Pencil />
          {t("file-edit")}
        </Button>
      )}
      <ActionMenu actions={actions}>
        <IconButton icon={Ellipsis} label={t("file-more")} />
      </ActionMenu>
      {isRenaming && <PathDialog skill={id} from={path} onClose={() => setRenaming(false)} />}
    </>
  );
}
