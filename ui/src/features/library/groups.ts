import type { Overview } from "../../ipc/generated/Overview";
import type { LibraryFilters } from "../../navigation/routes";

export const GROUP_KINDS = ["agent", "plugin", "folder"] as const;
export type GroupKind = (typeof GROUP_KINDS)[number];

/** The agent, plugin or project that the Library is narrowed to. */
export function groupOf(filters: LibraryFilters): { kind: GroupKind; id: string } | null {
  for (const kind of GROUP_KINDS) {
    const id = filters[kind];
    if (id !== null) return { kind, id };
  }
  return null;
}

export function groupName(filters: LibraryFilters, overview?: Overview): string | undefined {
  const group = groupOf(filters);
  if (!group) return undefined;
  return overview?.[`${group.kind}s`].find(({ id }) => id === group.id)?.name ?? group.id;
}
