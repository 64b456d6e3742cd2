import { useQuery } from "@tanstack/react-query";
import { Plus, Stamp } from "lucide-react";
import { useEffect, useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { PageBody } from "../../components/Page";
import { Empty } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { GoldenForm } from "../../ipc/generated/GoldenForm";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import type { SkillRoute } from "../../navigation/routes";
import { ApprovalDialog } from "../approval/ApprovalDialog";
import { ConversationDialog } from "../starting/ConversationDialog";
import { GoldenActions } from "./GoldenActions";
import { GoldenDialog } from "./GoldenDialog";
import { GoldenRow } from "./GoldenRow";
import { isWaiting } from "./isWaiting";

export function GoldensTab({ page, route }: { page: SkillPage; route: SkillRoute }) {
  const { card, goldens, read_only } = page;
  const waiting = goldens.filter(isWaiting).map(({ id }) => id);
  // Fixed when the dialog opens, so that "1 of 2" does not shift as goldens are approved.
  const [queue, setQueue] = useState(route.review ? waiting : []);
  useEffect(() => {
    if (route.review) amend({ ...route, review: false });
  }, [route]);
  const forms = useQuery(read("golden_forms", { id: card.id })).data;
  const [open, setOpen] = useState<GoldenForm | "new" | "conversation">();
  const close = () => setOpen(undefined);
  const adding = read_only === null && (
    <>
      <Button onPress={() => setOpen("conversation")}>{t("conversation-pick")}</Button>
      <Button onPress={() => setOpen("new")}>
        <Plus />
        {t("golden-add")}
      </Button>
    </>
  );

  return (
    <>
      {goldens.length === 0 ? (
        <Empty icon={Stamp} title={t("goldens-none-title")} text={t("goldens-text")}>
          {adding}
        </Empty>
      ) : (
        <PageBody>
          <div className="column">
            <div className="inline">
              <p className="grow soft">{t("goldens-text")}</p>
              {adding}
              {waiting.length > 0 && read_only === null && (
                <Button variant="primary" onPress={() => setQueue(waiting)}>
                  {t("goldens-review", { count: waiting.length })}
                </Button>
              )}
            </div>
            {read_only !== null && <Banner>{read_only}</Banner>}
            <FoldedList items={goldens} first={50} className="panel rows">
              {(golden) => (
                <GoldenRow
                  key={golden.id}
                  skill={card.id}
                  golden={golden}
                  isReadOnly={read_only !== null}
                  onReview={() => setQueue([golden.id])}
                >
                  <GoldenActions
                    skill={card.id}
                    form={forms?.find(({ draft }) => draft.id === golden.id)}
                    onEdit={setOpen}
                  />
                </GoldenRow>
              )}
            </FoldedList>
          </div>
        </PageBody>
      )}
      {open === "conversation" ? (
        <ConversationDialog skill={card.id} onClose={close} />
      ) : (
        open && (
          <GoldenDialog skill={card.id} form={open === "new" ? undefined : open} onClose={close} />
        )
      )}
      {queue.length > 0 && (
        <ApprovalDialog skill={card} queue={queue} onClose={() => setQueue([])} />
      )}
    </>
  );
}
