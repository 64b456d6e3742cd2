import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useAction } from "../../components/useAction";
import { useSettled } from "../../components/useSettled";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { navigate } from "../../navigation/history";
import {
  contextRoute,
  libraryRoute,
  NO_FILTERS,
  type Route,
  skillRoute,
} from "../../navigation/routes";
import { catalogRoute } from "../catalog/route";
import { useAddFolder } from "../folders/useAddFolder";
import { GROUP_KINDS } from "../library/groups";
import { StatusPill } from "../marks/Marks";
import { THEMES, usePreferences } from "../settings/preferences";
import { openNewSkill } from "../starting/NewSkill";

const MOST_ENTRIES = 8;
/** In a large library, a search for every key would queue up behind fast typing. */
const TYPING_PAUSE_MS = 80;

export interface Entry {
  id: string;
  label: string;
  detail?: string | null;
  aside?: ReactNode;
  run: () => void;
}

const goTo = (route: Route) => () => navigate(route);

export function useCommandEntries(search: string): Entry[] {
  const overview = useQuery(read("overview")).data;
  const addFolder = useAddFolder("pick_folder");
  const addExamples = useAddFolder("add_examples");
  const rescan = useAction("rescan");
  const { change } = usePreferences();

  const commands: Entry[] = [
    { id: "inbox", label: t("go-to", { place: t("inbox") }), run: goTo({ screen: "inbox" }) },
    { id: "library", label: t("go-to", { place: t("library") }), run: goTo(libraryRoute()) },
    { id: "context", label: t("go-to", { place: t("context") }), run: goTo(contextRoute()) },
    { id: "catalog", label: t("go-to", { place: t("catalog") }), run: goTo(catalogRoute()) },
    {
      id: "projects",
      label: t("go-to", { place: t("sync-title") }),
      run: goTo({ screen: "projects" }),
    },
    { id: "plans", label: t("go-to", { place: t("plans") }), run: goTo({ screen: "plans" }) },
    { id: "history", label: t("go-to", { place: t("history") }), run: goTo({ screen: "history" }) },
    {
      id: "settings",
      label: t("go-to", { place: t("settings") }),
      run: goTo({ screen: "settings" }),
    },
    { id: "new-skill", label: t("new-skill"), run: openNewSkill },
    { id: "add-folder", label: t("add-folder"), run: addFolder.run },
    { id: "rescan", label: t("rescan"), run: rescan.run },
    ...THEMES.map((theme) => ({
      id: `theme:${theme}`,
      label: t("use-theme", { theme: t(`theme-${theme}`) }),
      run: () => change({ theme }),
    })),
    { id: "examples", label: t("try-examples"), run: addExamples.run },
  ];
  if (search === "") return commands;
  const groups = GROUP_KINDS.flatMap((kind) =>
    (overview?.[`${kind}s`] ?? []).map(({ id, name }) => ({
      id: `${kind}:${id}`,
      label: t("go-to", { place: name }),
      run: goTo(libraryRoute({ [kind]: id })),
    })),
  );
  const words = search.toLowerCase().split(/\s+/);
  return [...commands, ...groups]
    .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)))
    .slice(0, MOST_ENTRIES);
}

/** The first matches, then a way to see them all. */
export function useSkillEntries(search: string): Entry[] {
  const settled = useSettled(search, TYPING_PAUSE_MS);
  const query = { ...NO_FILTERS, search: settled, offset: 0, limit: MOST_ENTRIES };
  const { data } = useQuery({
    ...read("library", { query }),
    enabled: settled !== "",
    placeholderData: keepPreviousData,
  });
  if (search === "") return [];
  const matches = (data?.cards ?? []).map((card) => ({
    id: `skill:${card.id}`,
    label: card.name,
    detail: card.description,
    aside: <StatusPill status={card.status} />,
    run: goTo(skillRoute(card.id)),
  }));
  const all = {
    id: "search",
    label: t("palette-search", { search }),
    run: goTo(libraryRoute({ search })),
  };
  return [...matches, all];
}
