import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { Segments } from "../../components/Choices";
import { SearchBox } from "../../components/Fields";
import { PageHeader } from "../../components/Page";
import { Loaded } from "../../components/States";
import { useSettled } from "../../components/useSettled";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { amend } from "../../navigation/history";
import { type LibraryFilters, libraryRoute } from "../../navigation/routes";
import { ContextBanner } from "../context/ContextBanner";
import { QueueMenu } from "../runs/RunButtons";
import { NewSkillButton } from "../starting/NewSkill";
import { AttentionBanner } from "./AttentionBanner";
import { NoMatches, Welcome } from "./EmptyLibrary";
import { FilterBar } from "./FilterBar";
import { groupName, groupOf } from "./groups";
import { type Layout, Results } from "./Results";
import "./LibraryScreen.css";

const TYPING_PAUSE_MS = 120;

export const useLayout = create(
  persist((): { layout: Layout } => ({ layout: "cards" }), { name: "library" }),
);

export function LibraryScreen({ filters }: { filters: LibraryFilters }) {
  const overview = useQuery(read("overview"));
  const { layout } = useLayout();
  const search = useSettled(filters.search.trim(), TYPING_PAUSE_MS);
  const settled = useMemo(() => ({ ...filters, search }), [filters, search]);
  const change = (changes: Partial<LibraryFilters>) =>
    amend(libraryRoute({ ...filters, ...changes }));

  const isWholeLibrary = groupOf(filters) === null;
  if (isWholeLibrary && overview.data?.counts.all === 0 && !overview.data.scan.running) {
    return <Welcome />;
  }

  return (
    <>
      <PageHeader title={groupName(filters, overview.data) ?? t("library")}>
        <div className="library-search">
          <SearchBox
            label={t("library-search")}
            placeholder={t("library-search-placeholder")}
            hint={
              <kbd>
                {navigator.userAgent.includes("Mac") ? t("palette-keys-mac") : t("palette-keys")}
              </kbd>
            }
            value={filters.search}
            onChange={(text) => change({ search: text })}
          />
        </div>
        <Segments<Layout>
          label={t("layout")}
          options={[
            { value: "cards", label: t("layout-cards") },
            { value: "table", label: t("layout-table") },
          ]}
          value={layout}
          onChange={(chosen) => useLayout.setState({ layout: chosen })}
        />
        <QueueMenu filters={settled} />
        <NewSkillButton />
      </PageHeader>
      <Loaded query={overview}>
        {({ counts, scan }) => (
          <>
            <div className="library-bar stack">
              {isWholeLibrary && <ContextBanner neverUsed={counts.never_used} />}
              {isWholeLibrary && <AttentionBanner counts={counts} />}
              <FilterBar filters={settled} onChange={change} />
            </div>
            <Results
              filters={settled}
              layout={layout}
              whenEmpty={
                <NoMatches filters={settled} isScanning={scan.running} onChange={change} />
              }
            />
          </>
        )}
      </Loaded>
    </>
  );
}
