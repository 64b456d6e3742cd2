import type { UseQueryResult } from "@tanstack/react-query";
import { CheckCheck } from "lucide-react";
import { Button } from "../../components/Button";
import { FoldedList } from "../../components/Folded";
import { PageBody } from "../../components/Page";
import { Pill } from "../../components/Pill";
import { Empty, Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { formatRate } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { OverlapSide } from "../../ipc/generated/OverlapSide";
import type { Overlaps } from "../../ipc/generated/Overlaps";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { offerUndo } from "../history/offerUndo";
import { statusLook } from "../marks/looks";
import "../../components/Card.css";
import "../../components/Rates.css";

export function OverlapList({ overlaps }: { overlaps: UseQueryResult<Overlaps> }) {
  return (
    <Loaded query={overlaps}>
      {({ pairs, omitted }) =>
        pairs.length === 0 ? (
          <Empty icon={CheckCheck} title={t("overlaps-none")} />
        ) : (
          <PageBody>
            <div className="stack">
              <p className="soft">{t("overlaps-text")}</p>
              <FoldedList items={pairs} first={20} className="panel rows">
                {({ score, a, b }) => (
                  <li key={`${a.id}:${b.id}`} className="block overlap">
                    <div>
                      <p className="rate">{formatRate(Math.round(score * 100) / 100)}</p>
                      <p className="soft small">{t("overlap-alike")}</p>
                    </div>
                    <Side skill={a} other={b} />
                    <Side skill={b} other={a} />
                  </li>
                )}
              </FoldedList>
              {omitted > 0 && <p className="soft">{t("overlaps-omitted", { count: omitted })}</p>}
            </div>
          </PageBody>
        )
      }
    </Loaded>
  );
}

function Side({ skill, other }: { skill: OverlapSide; other: OverlapSide }) {
  const { id, name, description, near_miss, added, refusal } = skill;
  const add = useAction("add_near_miss", offerUndo);
  return (
    <div className="stack overlap-side">
      <RouteLink className="name-link" to={skillRoute(id)}>
        {name}
      </RouteLink>
      <p className="card-description" title={description}>
        {description}
      </p>
      <p className="small">{t("near-miss", { query: near_miss })}</p>
      {added && <Pill look={statusLook.current}>{t("near-miss-added")}</Pill>}
      {!added && refusal !== null && <p className="soft small">{refusal}</p>}
      {!added && refusal === null && (
        <Button
          aria-label={t("near-miss-add-named", { name, other: other.name })}
          isPending={add.isPending}
          onPress={() => add.run({ id, other: other.id })}
        >
          {t("near-miss-add")}
        </Button>
      )}
    </div>
  );
}
