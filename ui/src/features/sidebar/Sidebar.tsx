import { useQuery } from "@tanstack/react-query";
import {
  FolderSync,
  Gauge,
  History,
  Inbox,
  LibraryBig,
  ListChecks,
  Plus,
  Settings,
  Store,
} from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "react-aria-components";
import { FoldedList } from "../../components/Folded";
import { formatCount } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Group } from "../../ipc/generated/Group";
import { useVisit } from "../../navigation/history";
import { RouteLink } from "../../navigation/RouteLink";
import { contextRoute, libraryRoute, type Route } from "../../navigation/routes";
import { catalogRoute } from "../catalog/route";
import { useAddFolder } from "../folders/useAddFolder";
import { type GroupKind, groupOf } from "../library/groups";
import { PlansBadge } from "../plans/PlansBadge";
import { Jobs } from "../runs/Jobs";
import { ScanStatus } from "./ScanStatus";
import "./Sidebar.css";

export function Sidebar() {
  const overview = useQuery(read("overview")).data;
  const addFolder = useAddFolder("pick_folder");
  return (
    <nav className="sidebar" aria-label={t("sidebar")}>
      <div className="brand">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 1l9 9-9 9-9-9z" />
          <path d="M6.5 10.2l2.4 2.4 4.6-4.9" />
        </svg>
        {t("app-name")}
      </div>
      <Item to={{ screen: "inbox" }} name={t("inbox")} icon={<Inbox />}>
        {!!overview?.inbox && <span className="badge">{formatCount(overview.inbox)}</span>}
      </Item>
      <Item to={libraryRoute()} name={t("library")} icon={<LibraryBig />}>
        {overview && <span className="count">{formatCount(overview.counts.all)}</span>}
      </Item>
      <Item to={contextRoute()} name={t("context")} icon={<Gauge />} />
      <Item to={catalogRoute()} name={t("catalog")} icon={<Store />} />
      <Item to={{ screen: "projects" }} name={t("sync-title")} icon={<FolderSync />} />
      <Item to={{ screen: "plans" }} name={t("plans")} icon={<ListChecks />}>
        <PlansBadge />
      </Item>
      <Item to={{ screen: "history" }} name={t("history")} icon={<History />} />
      <div className="sidebar-groups">
        <Groups title={t("agents")} kind="agent" groups={overview?.agents} />
        <Groups title={t("plugins")} kind="plugin" groups={overview?.plugins} />
        <Groups title={t("projects")} kind="folder" groups={overview?.folders} />
      </div>
      <Button
        className="sidebar-item soft"
        isPending={addFolder.isPending}
        onPress={() => addFolder.run()}
      >
        <Plus />
        {t("add-folder")}
      </Button>
      <div className="sidebar-foot">
        <Item to={{ screen: "settings" }} name={t("settings")} icon={<Settings />} />
        <Jobs />
        {overview?.scan.running && <ScanStatus scan={overview.scan} />}
      </div>
    </nav>
  );
}

function Groups({ title, kind, groups }: { title: string; kind: GroupKind; groups?: Group[] }) {
  const id = useId();
  if (!groups?.length) return null;
  return (
    <section aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <FoldedList items={groups} className="sidebar-list">
        {(group) => (
          <li key={group.id}>
            <Item to={libraryRoute({ [kind]: group.id })} name={group.name}>
              <span className="count">{formatCount(group.count)}</span>
            </Item>
          </li>
        )}
      </FoldedList>
    </section>
  );
}

interface ItemProps {
  to: Route;
  name: string;
  icon?: ReactNode;
  children?: ReactNode;
}

function Item({ to, name, icon, children }: ItemProps) {
  const isCurrent = placeOf(useVisit().route) === placeOf(to);
  return (
    <RouteLink to={to} className="sidebar-item" aria-current={isCurrent ? "page" : undefined}>
      {icon}
      <span className="grow truncate" title={name}>
        {name}
      </span>{" "}
      {children}
    </RouteLink>
  );
}

/** Routes that belong to the same sidebar item have the same place. */
function placeOf(route: Route): string {
  if (route.screen === "skill") return "library";
  if (route.screen === "offer") return "catalog";
  const group = route.screen === "library" ? groupOf(route.filters) : null;
  return group ? `${group.kind}:${group.id}` : route.screen;
}
