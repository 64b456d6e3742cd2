import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { Fold, FoldedList } from "../../components/Folded";
import { PageBody, PageHeader } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { Empty, Loaded } from "../../components/States";
import { notify } from "../../components/Toasts";
import { useAction } from "../../components/useAction";
import { formatMoment } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { HistoryPage } from "../../ipc/generated/HistoryPage";
import type { PastChange } from "../../ipc/generated/PastChange";
import { FileDiffs } from "../viewer/Diff";
import "./HistoryScreen.css";

export function HistoryScreen() {
  return (
    <>
      <PageHeader title={t("history")} />
      <Loaded query={useQuery(read("history"))}>{(page) => <Changes page={page} />}</Loaded>
    </>
  );
}

function Changes({ page: { changes, problems, kept_days, kept_changes } }: { page: HistoryPage }) {
  const text = t("history-text", { days: kept_days, changes: kept_changes });
  if (changes.length === 0 && problems.length === 0) {
    return <Empty icon={History} title={t("history-none")} text={text} />;
  }
  return (
    <PageBody>
      <div className="column">
        <p className="soft">{text}</p>
        {problems.map((problem) => (
          <Banner key={problem} tone="warn">
            {problem}
          </Banner>
        ))}
        <FoldedList items={changes} first={50} className="panel rows">
          {(change) => <Change key={change.id} change={change} />}
        </FoldedList>
      </div>
    </PageBody>
  );
}

function Change({ change }: { change: PastChange }) {
  const { id, time, summary, files, undone_by, final_because } = change;
  const undo = useAction("undo", () => notify({ tone: "good", title: t("undone"), body: summary }));
  return (
    <li className="change block" aria-label={summary} data-undone={undone_by !== null}>
      <div className="inline">
        <strong className="grow">{summary}</strong>
        <span className="count small">{formatMoment(time)}</span>
        <span className="change-action">
          {undone_by !== null && <Tag>{t("undone")}</Tag>}
          {undone_by === null && final_because === null && (
            <Button
              aria-label={t("history-undo", { summary })}
              isPending={undo.isPending}
              onPress={() => undo.run({ operation: id })}
            >
              {t("undo")}
            </Button>
          )}
        </span>
      </div>
      <Fold label={t("history-files", { count: files.length })}>
        {final_because !== null && <p className="soft small">{final_because}</p>}
        <Diffs operation={id} />
      </Fold>
    </li>
  );
}

function Diffs({ operation }: { operation: number }) {
  const diff = useQuery(read("change_diff", { operation }));
  return <Loaded query={diff}>{(files) => <FileDiffs files={files} />}</Loaded>;
}
