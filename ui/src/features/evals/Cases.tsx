import { useQuery } from "@tanstack/react-query";
import { Banner } from "../../components/Banner";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import type { SkillRoute } from "../../navigation/routes";
import { CopyButton } from "../files/CopyButton";
import { SourceLink } from "../files/SourceLink";
import { Progress } from "./Progress";
import { Tasks } from "./Tasks";
import { Triggers } from "./Triggers";
import "./Cases.css";

/** A skill's tasks and trigger queries, with the forms that edit them. */
export function Cases({ page, route }: { page: SkillPage; route: SkillRoute }) {
  return (
    <Loaded query={useQuery(read("evals", { id: page.card.id }))}>
      {(evals) => (
        <>
          {evals.read_only !== null && (
            <Banner action={<CopyButton page={page} />}>{evals.read_only}</Banner>
          )}
          {evals.broken.map(({ file, line, message }) => (
            <Banner
              key={file}
              tone="warn"
              action={<SourceLink page={page} file={file} line={line} />}
            >
              <strong>{t("cases-unread", { file })}</strong> {message}
            </Banner>
          ))}
          <Progress page={page} progress={evals.progress} />
          <Tasks evals={evals} route={route} />
          <div className="trigger-lists">
            <Triggers skill={page.card.id} evals={evals} fires />
            <Triggers skill={page.card.id} evals={evals} fires={false} />
          </div>
        </>
      )}
    </Loaded>
  );
}
