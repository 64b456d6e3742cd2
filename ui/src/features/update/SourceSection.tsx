import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../components/Button";
import { SwitchRow } from "../../components/Fields";
import { Facts, Section } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { Failure } from "../../components/States";
import { useAction } from "../../components/useAction";
import { formatMoment } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { UpdateStatus } from "../../ipc/generated/UpdateStatus";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { useShortPath } from "../marks/Path";
import { AdoptButton } from "./AdoptDialog";
import { CheckButton } from "./CheckButton";
import { detailOf, stateLabel, updateLook } from "./looks";
import { RestoreDialog } from "./RestoreDialog";

/** On a skill's page: where it came from and whether that has moved on. */
export function SourceSection({ id }: { id: string }) {
  const query = useQuery(read("update_standing", { id }));
  if (query.isError) return <Failure error={query.error} onRetry={() => query.refetch()} />;
  const { status, adoptable } = query.data ?? {};
  if (status) return <Followed id={id} status={status} />;
  if (!adoptable) return null;
  return (
    <Section title={t("update-source-title")}>
      <div className="row">
        <p className="grow soft">{t("adopt-offer")}</p>
        <AdoptButton skill={adoptable} />
      </div>
    </Section>
  );
}

function Followed({ id, status }: { id: string; status: UpdateStatus }) {
  const { source, state, installed, checked_at, edited, pinned } = status;
  const [isRestoring, setRestoring] = useState(false);
  const pin = useAction("pin_skill");
  const short = useShortPath();
  const detail = detailOf(status);
  return (
    <Section
      title={t("update-source-title")}
      aside={<Pill look={updateLook[state]}>{stateLabel(state)}</Pill>}
    >
      <div className="block stack">
        <Facts
          facts={[
            [t("update-from"), short(source)],
            [t("update-installed"), installed],
            [t("update-checked"), checked_at !== null && formatMoment(checked_at)],
          ]}
        />
        {detail && <p className="soft">{short(detail)}</p>}
        {state === "available" && (
          <RouteLink to={skillRoute(id, { kind: "update" })}>{t("update-review-it")}</RouteLink>
        )}
        <div className="inline update-actions">
          {!pinned && <CheckButton id={id} />}
          {edited.length > 0 && (
            <Button onPress={() => setRestoring(true)}>{t("update-restore-open")}</Button>
          )}
        </div>
      </div>
      <SwitchRow
        label={t("update-pin")}
        description={t("update-pin-text")}
        isOn={pin.pendingArgs?.[0].pinned ?? pinned}
        onChange={(isOn) => pin.run({ id, pinned: isOn })}
      />
      {isRestoring && <RestoreDialog id={id} onClose={() => setRestoring(false)} />}
    </Section>
  );
}
