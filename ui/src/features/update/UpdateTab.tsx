import { useQuery } from "@tanstack/react-query";
import { CheckCheck } from "lucide-react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { PageBody } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { UpdateReview } from "../../ipc/generated/UpdateReview";
import { amend, navigate } from "../../navigation/history";
import { skillRoute } from "../../navigation/routes";
import { compareRoute } from "../compare/route";
import { afterApplying } from "../install/useAgreement";
import { useShortPath } from "../marks/Path";
import { ConflictResolver } from "../merge/ConflictResolver";
import { openConflicts } from "../merge/resolutions";
import { FileDiffs } from "../viewer/Diff";
import { Consents } from "./Consents";
import { Consequences } from "./Consequences";
import { versionStep } from "./looks";
import { useDecision } from "./useDecision";
import "./Update.css";

/** The review of a source's new version, with the conflicts to decide before it is taken. */
export function UpdateTab({ id }: { id: string }) {
  const query = useQuery({ ...read("preview_update", { id, reset: false }), gcTime: 0 });
  return (
    <Loaded query={query}>
      {(review) =>
        review ? (
          <Review id={id} review={review} refetch={query.refetch} />
        ) : (
          <Empty icon={CheckCheck} title={t("update-none-title")} text={t("update-none-text")} />
        )
      }
    </Loaded>
  );
}

interface Props {
  id: string;
  review: UpdateReview;
  refetch: () => unknown;
}

function Review({ id, review, refetch }: Props) {
  const { status, copies, failing, token } = review;
  const { decision, decide, forget } = useDecision(review);
  const short = useShortPath();
  const leave = () => {
    amend(skillRoute(id));
    forget();
  };
  const apply = useCommand("apply_update", afterApplying({ refetch }, leave));
  const compare = useAction("offer_update", (after) =>
    navigate(compareRoute(id, { before: "working", after })),
  );
  const resolutionsOf = (index: number) => decision.resolutions[index] ?? {};
  const open = copies.flatMap((it, index) => openConflicts(it.conflicts, resolutionsOf(index)));
  const needsYes = failing.length > 0 && !decision.despite_audit;
  return (
    <PageBody>
      <div className="column">
        <div className="update-bar panel row">
          <div className="grow">
            <strong>{t("update-from-source", { source: short(status.source) })}</strong>{" "}
            <span className="count">{versionStep(status)}</span>
            <p className="soft" role="status">
              {needsYes && open.length === 0
                ? t("update-needs-yes")
                : t("update-readiness", { open: open.length })}
            </p>
          </div>
          <Button isPending={compare.isPending} onPress={() => compare.run({ id, decision })}>
            {t("update-compare")}
          </Button>
          <Button
            variant="primary"
            isDisabled={open.length > 0 || needsYes}
            isPending={apply.isPending}
            onPress={() => apply.run({ id, reset: false, token, decision })}
          >
            {t("update-apply")}
          </Button>
        </div>
        {apply.error && (
          <Banner tone="warn" role="alert">
            <strong>{apply.error.message}</strong> {apply.error.hint}
          </Banner>
        )}
        <Consents review={review} decision={decision} decide={decide} />
        {copies.map(
          ({ folders, conflicts }, index) =>
            conflicts.length > 0 && (
              <section key={folders[0]} className="update-part">
                <h2>
                  {copies.length > 1
                    ? t("update-conflicts-in", { folders: short(joinItems(folders)) })
                    : t("update-conflicts")}
                </h2>
                <ConflictResolver
                  conflicts={conflicts}
                  resolutions={resolutionsOf(index)}
                  onChange={(next) =>
                    decide({ resolutions: decision.resolutions.with(index, next) })
                  }
                />
              </section>
            ),
        )}
        <Consequences review={review} />
        <section className="update-part">
          <h2>{t("update-incoming")}</h2>
          <FileDiffs files={review.incoming} />
        </section>
      </div>
    </PageBody>
  );
}
