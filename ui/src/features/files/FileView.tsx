import { useQuery } from "@tanstack/react-query";
import { FilePlus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Empty, Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { toUiError } from "../../ipc/errors";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { navigate } from "../../navigation/history";
import { fileRoute } from "../../navigation/routes";
import { Content } from "../viewer/Content";
import type { Neighbours } from "../viewer/Markdown";
import { type Mode, modesOf, sourceOf } from "../viewer/modes";
import { Pane } from "../viewer/Pane";
import { FileActions } from "./FileActions";

interface Props {
  page: SkillPage;
  path: string;
  /** Opens the source, marked at this line. */
  line?: number;
}

export function FileView({ page, path, line }: Props) {
  const skill = page.card.id;
  const neighbours = useMemo(
    (): Neighbours => ({
      from: path,
      read: (other) => read("file", { id: skill, path: other }),
      open: (other) => navigate(fileRoute(skill, other)),
    }),
    [skill, path],
  );
  const tools = (isText: boolean) => <FileActions {...{ page, path, line, isText }} />;
  return <FilePane neighbours={neighbours} line={line} tools={tools} />;
}

interface PaneProps {
  neighbours: Neighbours;
  line?: number;
  tools?: (isText: boolean) => ReactNode;
}

/** The file that `neighbours` start from, whether its skill is installed or not. */
export function FilePane({ neighbours, line, tools }: PaneProps) {
  const path = neighbours.from;
  const file = useQuery(neighbours.read(path));
  const [chosen, choose] = useState<Mode>(line === undefined ? "rendered" : "source");
  const content = file.isSuccess ? file.data : null;
  const modes = content ? modesOf(content) : [];
  const mode = modes.includes(chosen) ? chosen : (modes[0] ?? chosen);
  const source = content && sourceOf(content);
  const isMissing = file.isError && toUiError(file.error).code === "not_found";
  return (
    <Pane
      title={path}
      source={source}
      tools={content && tools?.(source !== null)}
      modes={modes}
      mode={mode}
      onModeChange={choose}
    >
      {isMissing ? (
        <Empty
          icon={FilePlus}
          title={t("file-absent-title", { path })}
          text={t("file-absent-text")}
        />
      ) : (
        <Loaded query={file}>
          {(loaded) => <Content content={loaded} mode={mode} line={line} neighbours={neighbours} />}
        </Loaded>
      )}
    </Pane>
  );
}
