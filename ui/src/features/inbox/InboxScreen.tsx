import { useQuery } from "@tanstack/react-query";
import { CheckCheck } from "lucide-react";
import { Fold, FoldedList } from "../../components/Folded";
import { PageBody, PageHeader, Section } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { InboxRow } from "../../ipc/generated/InboxRow";
import { RerunStaleButton } from "../runs/RunButtons";
import { Row } from "./Row";
import "./InboxScreen.css";

export function InboxScreen() {
  const inbox = useQuery(read("inbox"));
  return (
    <>
      <PageHeader title={t("inbox")} />
      <Loaded query={inbox}>
        {({ groups, snoozed }) => (
          <PageBody>
            <div className="column inbox">
              {groups.length === 0 && (
                <Empty
                  icon={CheckCheck}
                  title={t("inbox-empty-title")}
                  text={t("inbox-empty-text")}
                />
              )}
              {groups.map(({ cause, title, rows }) => (
                <Section
                  key={cause}
                  title={title}
                  aside={
                    <div className="inline">
                      {cause === "stale" && rows.length > 1 && <RerunStaleButton />}
                      <span className="count">{formatCount(rows.length)}</span>
                    </div>
                  }
                >
                  <Rows rows={rows} />
                </Section>
              ))}
              {snoozed.length > 0 && (
                <Fold label={t("inbox-snoozed", { count: snoozed.length })}>
                  <div className="panel">
                    <Rows rows={snoozed} />
                  </div>
                </Fold>
              )}
            </div>
          </PageBody>
        )}
      </Loaded>
    </>
  );
}

function Rows({ rows }: { rows: InboxRow[] }) {
  return (
    <FoldedList items={rows} first={5}>
      {(row) => <Row key={row.key} row={row} />}
    </FoldedList>
  );
}
