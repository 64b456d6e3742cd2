import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { countedOption, Segments } from "../../components/Choices";
import { SearchBox } from "../../components/Fields";
import { PageBody, PageHeader } from "../../components/Page";
import { Loaded } from "../../components/States";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { SourceView } from "../../ipc/generated/SourceView";
import { amend } from "../../navigation/history";
import { UpdatesSection } from "../update/UpdatesSection";
import { AddSourceDialog } from "./AddSourceDialog";
import { Fetches } from "./Fetches";
import { Offers } from "./Offers";
import { type CatalogRoute, catalogRoute, PAGE_SIZE } from "./route";
import { Sources } from "./Sources";
import "./Catalog.css";

export function CatalogScreen({ route }: { route: CatalogRoute }) {
  // The command line may have added one since the last visit.
  const list = useQuery({ ...read("sources"), refetchOnMount: "always" });
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <PageHeader title={t("catalog")}>
        <div className="catalog-search">
          <SearchBox
            label={t("catalog-search")}
            value={route.search}
            onChange={(search) => amend({ ...route, search, view: "skills", limit: PAGE_SIZE })}
          />
        </div>
        <Segments<CatalogRoute["view"]>
          label={t("catalog-view")}
          options={[
            { value: "skills", label: t("skills") },
            countedOption(
              "sources",
              t("sources"),
              list.data && formatCount(list.data.sources.length),
            ),
          ]}
          value={route.view}
          onChange={(view) => amend({ ...route, view })}
        />
        <Button variant="primary" onPress={() => setAdding(true)}>
          <Plus />
          {t("sources-add-open")}
        </Button>
      </PageHeader>
      <PageBody>
        <div className="catalog">
          <Fetches />
          <Loaded query={list}>
            {(it) =>
              route.view === "sources" ? (
                <Sources {...it} />
              ) : (
                <Skills route={route} sources={it.sources} />
              )
            }
          </Loaded>
        </div>
      </PageBody>
      {isAdding && <AddSourceDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Skills({ route, sources }: { route: CatalogRoute; sources: SourceView[] }) {
  // Back may lead to a source that has been removed since.
  const source = sources.some(({ address }) => address === route.source) ? route.source : null;
  const showSources = () => amend(catalogRoute({ view: "sources" }));
  return (
    <>
      {route.search === "" && <UpdatesSection />}
      {sources.every(({ kind }) => kind === "built_in") && (
        <Banner
          action={
            <Button variant="link" onPress={showSources}>
              {t("catalog-see-suggested")}
            </Button>
          }
        >
          {t("catalog-only-built-in")}
        </Banner>
      )}
      <Offers route={{ ...route, source }} sources={sources} />
    </>
  );
}
