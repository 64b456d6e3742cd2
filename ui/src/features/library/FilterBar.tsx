import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { countedOption, Dropdown, Segments } from "../../components/Choices";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Filter } from "../../ipc/generated/Filter";
import type { Level } from "../../ipc/generated/Level";
import type { Sort } from "../../ipc/generated/Sort";
import type { LibraryFilters } from "../../navigation/routes";
import { LEVELS } from "../marks/Marks";

const FILTERS: Filter[] = [
  "all",
  "stale",
  "wont_load",
  "risky",
  "never_used",
  "to_review",
  "mine",
  "installed",
];
const SORTS: Sort[] = ["attention", "name", "level", "tokens", "modified"];

interface Props {
  filters: LibraryFilters;
  onChange: (changes: Partial<LibraryFilters>) => void;
}

export function FilterBar({ filters, onChange }: Props) {
  // Each count is what choosing that chip would show, within the present group, level and search.
  const query = { ...filters, filter: "all", sort: "attention", offset: 0, limit: 0 } as const;
  const { data } = useQuery({ ...read("library", { query }), placeholderData: keepPreviousData });
  // "Never used 0" would claim too much where use is merely unknown.
  const isOffered = (filter: Filter) =>
    filter !== "never_used" || filter === filters.filter || !!data?.counts.never_used;
  return (
    <div className="filter-bar">
      <Segments
        look="chips"
        label={t("library-filter")}
        options={FILTERS.filter(isOffered).map((filter) =>
          countedOption(filter, t(`filter-${filter}`), data && formatCount(data.counts[filter])),
        )}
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
