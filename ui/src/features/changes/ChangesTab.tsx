import { useQuery } from "@tanstack/react-query";
import { CheckCheck } from "lucide-react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { PageBody } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { formatDay } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { SkillChanges } from "../../ipc/generated/SkillChanges";
import { FileDiffs } from "../viewer/Diff";

/** What another tool did to an installed skill since the user last saw it. */
export function ChangesTab({ id }: { id: string }) {
  return (
    <Loaded query={useQuery(read("skill_changes", { id }))}>
      {(changes) =>
        changes ? (
          <Changes id={id} changes={changes} />
        ) : (
          <Empty icon={CheckCheck} title={t("unchanged-title")} text={t("unchanged-text")} />
        )
      }
    </Loaded>
  );
}

function Changes({ id, changes }: { id: string; changes: SkillChanges }) {
  const { summary, since, files, token } = changes;
  const markSeen = useAction("mark_seen");
  return (
    <PageBody>
      <div className="column">
        <Banner
          tone="warn"
          action={
            <Button isPending={markSeen.isPending} onPress={() => markSeen.run({ id, token })}>
              {t("mark-seen")}
            </Button>
          }
        >
          <strong>{summary}</strong>
          <p>{t("changed-since", { count: files.length, day: formatDay(since) })}</p>
        </Banner>
        <FileDiffs files={files} />
      </div>
    </PageBody>
  );
}
