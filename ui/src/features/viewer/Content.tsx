import { FileDigit, FileWarning } from "lucide-react";
import { useMemo } from "react";
import { Boundary } from "../../components/Boundary";
import { Scroller } from "../../components/Scroller";
import { Empty } from "../../components/States";
import { formatSize } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { FileContent } from "../../ipc/generated/FileContent";
import { Lines } from "./Lines";
import { Markdown, type Neighbours } from "./Markdown";
import { isRenderable, type Mode, RENDER_LIMITS } from "./modes";
import { hasTooManyLines, MOST_LINES, rowsOfText } from "./rows";

interface Props {
  content: FileContent;
  mode: Mode;
  line?: number;
  neighbours: Neighbours;
}

export function Content({ content, mode, line, neighbours }: Props): React.JSX.Element {
  switch (content.kind) {
    case "text":
      return <Source text={content.text} line={line} />;
    case "markdown": {
      const source = <Source text={content.text} line={line} />;
      if (!isRenderable(content.body)) {
        return (
          <>
            <p className="block soft">{t("file-not-rendered", RENDER_LIMITS)}</p>
            {source}
          </>
        );
      }
      if (mode === "source") return source;
      // Nesting without end overflows the parser's stack.
      return (
        <Boundary fallback={() => source}>
          <Markdown text={content.body} neighbours={neighbours} />
        </Boundary>
      );
    }
    case "image":
      if (mode === "source" && content.source !== null)
        return <Source text={content.source} line={line} />;
      return (
        <Scroller className="picture">
          <img src={content.data_url} alt={neighbours.from} />
        </Scroller>
      );
    case "binary":
      return (
        <Empty
          icon={FileDigit}
          title={t("binary-title", { size: formatSize(content.size) })}
          text={t("binary-hash", { sha256: content.sha256 })}
        />
      );
    case "unreadable":
      return <Empty icon={FileWarning} title={t("unreadable-title")} text={content.message} />;
  }
}

function Source({ text, line }: { text: string; line?: number }) {
  const rows = useMemo(() => rowsOfText(text), [text]);
  const isCut = useMemo(() => hasTooManyLines(text), [text]);
  if (text === "") return <p className="block soft">{t("file-empty")}</p>;
  return (
    <>
      {isCut && <p className="block soft">{t("file-cut", { limit: MOST_LINES })}</p>}
      <Lines rows={rows} line={line} />
    </>
  );
}
