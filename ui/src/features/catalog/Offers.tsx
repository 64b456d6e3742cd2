import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { Dropdown } from "../../components/Choices";
import { FoldedList } from "../../components/Folded";
import { Section } from "../../components/Page";
import { Empty, Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { useSettled } from "../../components/useSettled";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { CatalogPage } from "../../ipc/generated/CatalogPage";
import type { SourcePlugin } from "../../ipc/generated/SourcePlugin";
import type { SourceView } from "../../ipc/generated/SourceView";
import { amend } from "../../navigation/history";
import { InstallDialog } from "../install/InstallDialog";
import { useShortPath } from "../marks/Path";
import { labelOf } from "./labelOf";
import { OfferCard } from "./OfferCard";
import { type CatalogRoute, catalogRoute, PAGE_SIZE } from "./route";

const TYPING_PAUSE_MS = 150;
const ALL = "";

/** The cards of the skills that match. Only those in sight are judged. */
export function Offers({ route, sources }: { route: CatalogRoute; sources: SourceView[] }) {
  const { source, limit } = route;
  const search = useSettled(route.search.trim(), TYPING_PAUSE_MS);
  const found = useQuery({
    ...read("catalog", { query: { search, source, offset: 0, limit } }),
    placeholderData: keepPreviousData,
    refetchOnMount: "always",
  });
  const [installing, install] = useState<string[] | null>(null);
  const short = useShortPath();
  const labels = new Map(sources.map((it) => [it.address, labelOf(it)]));
  const all = found.data && (source !== null || search !== "") ? installable(found.data) : [];
  return (
    <>
      <div className="stack">
        <div className="inline">
          <h2 className="grow" aria-live="polite">
            {found.data && t("catalog-total", { count: found.data.total })}
          </h2>
          {all.length > 1 && (
            <Button variant="quiet" onPress={() => install(all)}>
              {t("catalog-install-all", { count: all.length })}
            </Button>
          )}
          <Dropdown
            label={t("catalog-source")}
            options={[
              { value: ALL, label: t("catalog-all-sources") },
              ...sources.map(({ address }) => ({ value: address, label: short(address) })),
            ]}
            value={source ?? ALL}
            onChange={(chosen) => amend({ ...route, source: chosen || null, limit: PAGE_SIZE })}
          />
        </div>
        <Loaded query={found}>
          {({ skills, total, plugins, problems }) => (
            <>
              {problems.map((problem) => (
                <Banner key={problem} tone="warn">
                  {short(problem)}
                </Banner>
              ))}
              {total + plugins.length === 0 && <NoMatches />}
              <ul className="catalog-cards">
                {skills.map((card) => (
                  <li key={card.id}>
                    <OfferCard
                      card={card}
                      sourceName={labels.get(card.source)}
                      onInstall={() => install([card.id])}
                    />
                  </li>
                ))}
              </ul>
              {total > skills.length && (
                <Button
                  isPending={found.isPlaceholderData}
                  onPress={() => amend({ ...route, limit: limit + PAGE_SIZE })}
                >
                  {t("catalog-more", { rest: total - skills.length })}
                </Button>
              )}
              {plugins.length > 0 && <PluginsElsewhere plugins={plugins} />}
            </>
          )}
        </Loaded>
      </div>
      {installing && <InstallDialog offerIds={installing} onClose={() => install(null)} />}
    </>
  );
}

/** None while some are out of sight: "all" must not mean more, or fewer, than was seen. */
function installable({ skills, total }: CatalogPage): string[] {
  const open = skills.filter(({ installed, fault }) => !installed && fault === null);
  return total > skills.length ? [] : open.map(({ id }) => id);
}

function NoMatches() {
  return (
    <Empty icon={SearchX} title={t("no-matches-title")} text={t("catalog-no-matches")}>
      <Button onPress={() => amend(catalogRoute())}>{t("clear-filters")}</Button>
    </Empty>
  );
}

function PluginsElsewhere({ plugins }: { plugins: SourcePlugin[] }) {
  const fetch = useAction("start_fetch");
  return (
    <Section
      title={t("catalog-plugins")}
      aside={<span className="soft small">{t("catalog-plugins-text")}</span>}
    >
      <FoldedList items={plugins}>
        {({ name, description, source, address }) => (
          <li key={`${source} ${name}`} className="row">
            <div className="grow">
              <strong>{name}</strong> <span className="path">{address}</span>
              <p className="soft truncate" title={description}>
                {description}
              </p>
            </div>
            <Button
              aria-label={t("catalog-fetch-named", { name })}
              onPress={() => fetch.run({ request: { kind: "plugin", source, name } })}
            >
              {t("catalog-fetch")}
            </Button>
          </li>
        )}
      </FoldedList>
    </Section>
  );
}
