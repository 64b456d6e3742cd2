import { useQuery } from "@tanstack/react-query";
import { countedOption, Dropdown, Segments } from "../../components/Choices";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { Filter } from "../../ipc/generated/Filter";
import type { Level } from "../../ipc/generated/Level";
import type { Sort } from "../../ipc/generated/Sort";
import type { LibraryFilters } from "../../navigation/routes";
import { LEVELS } from "../marks/Marks";
import { readCards } from "./useVisibleCards";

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
  const { data } = useQuery(readCards(filters));
  // A chip that would show nothing only takes room, and "Never used 0" may merely be unknown.
  const isOffered = (filter: Filter) =>
    filter === "all" || filter === filters.filter || !!data?.counts[filter];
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
