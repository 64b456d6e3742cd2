import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Dropdown, Segments } from "../../components/Choices";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Filter } from "../../ipc/generated/Filter";
import type { FilterCounts } from "../../ipc/generated/FilterCounts";
import type { Level } from "../../ipc/generated/Level";
import type { Sort } from "../../ipc/generated/Sort";
import type { LibraryFilters } from "../../navigation/routes";
import { LEVELS } from "../marks/Marks";
import { groupOf } from "./groups";

const FILTERS: Filter[] = ["all", "stale", "wont_load", "to_review", "mine", "installed"];
const SORTS: Sort[] = ["attention", "name", "level", "tokens", "modified"];

interface Props {
  filters: LibraryFilters;
  /** Of the whole library. */
  counts: FilterCounts;
  onChange: (changes: Partial<LibraryFilters>) => void;
}

export function FilterBar({ filters, counts, onChange }: Props) {
  return (
    <div className="filter-bar">
      <Segments
        look="chips"
        label={t("library-filter")}
        options={FILTERS.map((filter) => ({
          value: filter,
          label: t(`filter-${filter}`),
          content: <Chip filters={{ ...filters, filter }} libraryCount={counts[filter]} />,
        }))}
        value={filters.filter}
        onChange={(filter) => onChange({ filter })}
      />
      <div className="filter-menus">
        <Dropdown<Level | "any">
          label={t("level")}
          options={[
            { value: "any", label: t("any-level") },
            ...LEVELS.map((level) => ({ value: level, label: t(`level-${level}`) })),
          ]}
          value={filters.level ?? "any"}
          onChange={(level) => onChange({ level: level === "any" ? null : level })}
        />
        <Dropdown
          label={t("library-sort")}
          options={SORTS.map((sort) => ({ value: sort, label: t(`sort-${sort}`) }))}
          value={filters.sort}
          onChange={(sort) => onChange({ sort })}
        />
      </div>
    </div>
  );
}

/** Its count is what choosing it would show, within the present group, level and search. */
function Chip({ filters, libraryCount }: { filters: LibraryFilters; libraryCount: number }) {
  const isNarrowed = filters.search !== "" || filters.level !== null || groupOf(filters) !== null;
  const mustAsk = isNarrowed && libraryCount > 0;
  const { data } = useQuery({
    ...read("library", { query: { ...filters, sort: "attention", offset: 0, limit: 1 } }),
    enabled: mustAsk,
    placeholderData: keepPreviousData,
  });
  const count = mustAsk ? data?.total : libraryCount;
  return (
    <>
      {t(`filter-${filters.filter}`)}{" "}
      {count !== undefined && <span className="count">{formatCount(count)}</span>}
    </>
  );
}
