import { RefreshCw } from "lucide-react";
import { Button } from "../../components/Button";
import { Fold, FoldedList } from "../../components/Folded";
import { Confirm } from "../../components/Modal";
import { Section } from "../../components/Page";
import { useAction } from "../../components/useAction";
import { formatMoment } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { SourceList } from "../../ipc/generated/SourceList";
import type { SourceView } from "../../ipc/generated/SourceView";
import { RouteLink } from "../../navigation/RouteLink";
import { useShortPath } from "../marks/Path";
import { labelOf } from "./labelOf";
import { catalogRoute } from "./route";

export function Sources({ sources, suggested }: SourceList) {
  const fetch = useAction("start_fetch");
  const refresh = (source: string | null) => fetch.run({ request: { kind: "refresh", source } });
  return (
    <div className="column">
      <Section
        title={t("sources-yours")}
        aside={
          sources.filter(({ kind }) => kind === "git").length > 1 && (
            <Button variant="quiet" onPress={() => refresh(null)}>
              <RefreshCw />
              {t("sources-refresh-all")}
            </Button>
          )
        }
      >
        {sources.map((source) => (
          <Source key={source.address} source={source} onRefresh={() => refresh(source.address)} />
        ))}
      </Section>
      {suggested.length > 0 && (
        <Section
          title={t("sources-suggested")}
          aside={<span className="soft small">{t("sources-suggested-text")}</span>}
        >
          {suggested.map(({ address, description }) => (
            <div key={address} className="row">
              <div className="grow">
                <strong>{address}</strong>
                <p className="soft">{description}</p>
              </div>
              <Button
                aria-label={t("sources-add-named", { name: address })}
                onPress={() => fetch.run({ request: { kind: "add", text: address } })}
              >
                {t("sources-add")}
              </Button>
            </div>
          ))}
        </Section>
      )}
    </div>
  );
}

function Source({ source, onRefresh }: { source: SourceView; onRefresh: () => void }) {
  const { address, kind, commit, fetched_at, problems } = source;
  const name = labelOf(source);
  const remove = useAction("remove_source");
  const short = useShortPath();
  const facts = [
    t("sources-kind", { kind }),
    t("catalog-total", { count: source.skills }),
    kind === "git" && commit && t("sources-pinned", { commit: commit.slice(0, 7) }),
    kind === "git" && fetched_at && t("sources-fetched", { time: formatMoment(fetched_at) }),
  ];
  return (
    <div className="row">
      <div className="grow">
        <RouteLink className="name-link" to={catalogRoute({ source: address })}>
          {short(address)}
        </RouteLink>
        <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
        {problems.length > 0 && (
          <Fold label={t("sources-problems", { count: problems.length })}>
            <FoldedList items={problems} className="soft small">
              {(problem, index) => <li key={index}>{short(problem)}</li>}
            </FoldedList>
          </Fold>
        )}
      </div>
      {kind === "git" && (
        <Button aria-label={t("sources-refresh-named", { name })} onPress={onRefresh}>
          {t("sources-refresh")}
        </Button>
      )}
      {kind !== "built_in" && (
        <Confirm
          title={t("sources-remove-title", { name })}
          text={t("sources-remove-text")}
          action={t("remove")}
          onConfirm={() => remove.run({ address })}
        >
          <Button aria-label={t("remove-named", { name })} isPending={remove.isPending}>
            {t("remove")}
          </Button>
        </Confirm>
      )}
    </div>
  );
}
