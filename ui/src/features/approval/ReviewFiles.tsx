import { queryOptions } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { Banner } from "../../components/Banner";
import { joinItems, joinSentences } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { FileChange } from "../../ipc/generated/FileChange";
import type { FileContent } from "../../ipc/generated/FileContent";
import type { Review } from "../../ipc/generated/Review";
import type { ReviewFile } from "../../ipc/generated/ReviewFile";
import { Content } from "../viewer/Content";
import { Lines } from "../viewer/Lines";
import type { Neighbours } from "../viewer/Markdown";
import { type Mode, modesOf, sourceOf } from "../viewer/modes";
import { Pane } from "../viewer/Pane";
import { rowsOfDiff } from "../viewer/rows";

export function ReviewFiles({ review }: { review: Review }) {
  const { files, removed } = review;
  const others = files.length - 2;
  const notes = [
    review.golden.approval.reason,
    removed.length > 0 && t("review-removed", { paths: joinItems(removed) }),
    others > 0 && t("review-others", { count: others }),
  ].filter(Boolean);
  return (
    <>
      {notes.length > 0 && <Banner>{joinSentences(notes)}</Banner>}
      <div className="review-files" data-scrolls={others > 0}>
        {files.map((file) => (
          <FilePane key={file.path} file={file} review={review} />
        ))}
      </div>
    </>
  );
}

function FilePane({ file, review }: { file: ReviewFile; review: Review }) {
  const { path, role, content, change } = file;
  // Rendering can hide text, so text starts as source.
  const [mode, setMode] = useState<Mode>("text" in content ? "source" : "rendered");
  const neighbours = useMemo(() => neighboursIn(review, path), [review, path]);
  return (
    <Pane
      title={t(`role-${role}`)}
      subtitle={path}
      source={sourceOf(content)}
      modes={change ? [...modesOf(content), "changes"] : modesOf(content)}
      mode={mode}
      onModeChange={setMode}
    >
      {change && mode === "changes" ? (
        <Change change={change} content={content} neighbours={neighbours} />
      ) : (
        <Content content={content} mode={mode} neighbours={neighbours} />
      )}
    </Pane>
  );
}

/** A rendered golden takes its pictures from the review, never from the disk as it is by now. */
function neighboursIn({ token, files }: Review, from: string): Neighbours {
  const absent: FileContent = { kind: "unreadable", message: "" };
  return {
    from,
    read: (path) =>
      queryOptions({
        queryKey: ["review", token, path] as unknown[],
        queryFn: async () => files.find((file) => file.path === path)?.content ?? absent,
      }),
  };
}

interface ChangeProps {
  change: FileChange;
  content: FileContent;
  neighbours: Neighbours;
}

function Change({ change, content, neighbours }: ChangeProps) {
  const rows = useMemo(() => (change.kind === "lines" ? rowsOfDiff(change.lines) : []), [change]);
  if (change.kind === "lines") return <Lines rows={rows} />;

  const show = (version: FileContent) => (
    <Content
      content={version}
      mode={"text" in version ? "source" : "rendered"}
      neighbours={neighbours}
    />
  );
  return (
    <div className="replaced">
      <figure>
        <figcaption className="soft small">{t("change-before")}</figcaption>
        {change.kind === "added" ? (
          <p className="block">{t("change-added")}</p>
        ) : (
          show(change.before)
        )}
      </figure>
      <figure>
        <figcaption className="soft small">{t("change-now")}</figcaption>
        {show(content)}
      </figure>
    </div>
  );
}
