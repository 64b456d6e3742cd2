import { useState } from "react";
import { Button } from "../../components/Button";
import { Facts } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Guard } from "../../ipc/generated/Guard";
import type { MissView } from "../../ipc/generated/MissView";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { amend } from "../../navigation/history";
import { CloseMissDialog } from "./CloseMissDialog";

interface Props {
  page: SkillPage;
  miss: MissView;
  guards: Guard[];
}

export function MissRow({ page, miss, guards }: Props) {
  const { id } = page.card;
  const [isClosing, setClosing] = useState(false);
  const isGuarded = miss.is_fixed && guards.some((guard) => guard.id === miss.eval);
  return (
    <li className="row miss" aria-label={miss.id}>
      <div className="grow">
        <div className="inline">
          <span className="path">{miss.id}</span>
          <strong>{miss.what}</strong>
          <Standing miss={miss} isSuperskill={page.card.level === "superskill"} />
        </div>
        <Facts
          facts={[
            [t("miss-logged-on"), miss.date && formatWrittenTime(miss.date)],
            [t("miss-should-have"), miss.should_have],
            [t("miss-fix"), miss.fix],
            [t("miss-guard"), miss.eval],
            [t("miss-source"), miss.source],
          ]}
        />
      </div>
      {!isGuarded && page.read_only === null && (
        <>
          {guards.length > 0 && <Button onPress={() => setClosing(true)}>{t("miss-close")}</Button>}
          <Button onPress={() => amend({ screen: "skill", id, tab: "evals", fromMiss: miss })}>
            {t("miss-make-eval")}
          </Button>
        </>
      )}
      {isClosing && (
        <CloseMissDialog skill={id} miss={miss} guards={guards} onClose={() => setClosing(false)} />
      )}
    </li>
  );
}

function Standing({ miss, isSuperskill }: { miss: MissView; isSuperskill: boolean }) {
  const { is_fixed, days_left: days } = miss;
  if (is_fixed) return <Tag tone="good">{t("miss-fixed")}</Tag>;
  if (days === null) return <Tag tone="warn">{t("miss-open")}</Tag>;
  return (
    <Tag tone="warn">
      {isSuperskill ? t("miss-drops-in", { days }) : t("miss-days-left", { days })}
    </Tag>
  );
}
