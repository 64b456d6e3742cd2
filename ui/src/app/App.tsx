import { QueryClientProvider } from "@tanstack/react-query";
import { I18nProvider } from "react-aria-components";
import { Boundary } from "../components/Boundary";
import { Failure } from "../components/States";
import { Toasts } from "../components/Toasts";
import { CatalogScreen } from "../features/catalog/CatalogScreen";
import { OfferScreen } from "../features/catalog/OfferScreen";
import { ContextScreen } from "../features/context/ContextScreen";
import { DropOverlay } from "../features/folders/DropOverlay";
import { HistoryScreen } from "../features/history/HistoryScreen";
import { InboxScreen } from "../features/inbox/InboxScreen";
import { LibraryScreen } from "../features/library/LibraryScreen";
import { Palette } from "../features/palette/Palette";
import { PlansScreen } from "../features/plans/PlansScreen";
import { ProjectsScreen } from "../features/projects/ProjectsScreen";
import { Questions } from "../features/runs/Questions";
import { useTheme } from "../features/settings/preferences";
import { SettingsScreen } from "../features/settings/SettingsScreen";
import { Sidebar } from "../features/sidebar/Sidebar";
import { SkillScreen } from "../features/skill/SkillScreen";
import { LOCALE } from "../i18n/messages";
import { cache } from "../ipc/cache";
import { useVisit } from "../navigation/history";
import type { Route } from "../navigation/routes";
import { useShortcuts } from "./useShortcuts";
import { Warnings } from "./Warnings";
import "./App.css";

export function App() {
  return (
    <QueryClientProvider client={cache}>
      <I18nProvider locale={LOCALE}>
        <Window />
      </I18nProvider>
    </QueryClientProvider>
  );
}

function Window() {
  const { key, route } = useVisit();
  useTheme();
  useShortcuts();
  return (
    <div className="window">
      <Sidebar />
      <main>
        <Warnings />
        <Boundary key={key} fallback={(error, retry) => <Failure error={error} onRetry={retry} />}>
          {screenFor(route)}
        </Boundary>
      </main>
      <Questions />
      <Palette />
      <DropOverlay />
      <Toasts />
    </div>
  );
}

function screenFor(route: Route): React.JSX.Element {
  switch (route.screen) {
    case "library":
      return <LibraryScreen filters={route.filters} />;
    case "skill":
      return <SkillScreen route={route} />;
    case "context":
      return <ContextScreen route={route} />;
    case "catalog":
      return <CatalogScreen route={route} />;
    case "offer":
      return <OfferScreen route={route} />;
    case "inbox":
      return <InboxScreen />;
    case "plans":
      return <PlansScreen route={route} />;
    case "projects":
      return <ProjectsScreen id={route.id} />;
    case "history":
      return <HistoryScreen />;
    case "settings":
      return <SettingsScreen />;
  }
}
