import { OnDemand } from "../components/OnDemand";
import { LibraryScreen } from "../features/library/LibraryScreen";
import type { Route } from "../navigation/routes";

/** The window opens on the Library, so that is the only screen whose code a launch reads. */
export function Screen({ route }: { route: Route }): React.JSX.Element {
  switch (route.screen) {
    case "library":
      return <LibraryScreen filters={route.filters} />;
    case "skill":
      return (
        <OnDemand name="skill" load={() => import("../features/skill/SkillScreen")}>
          {({ SkillScreen }) => <SkillScreen route={route} />}
        </OnDemand>
      );
    case "context":
      return (
        <OnDemand name="context" load={() => import("../features/context/ContextScreen")}>
          {({ ContextScreen }) => <ContextScreen route={route} />}
        </OnDemand>
      );
    case "catalog":
      return (
        <OnDemand name="catalog" load={() => import("../features/catalog/CatalogScreen")}>
          {({ CatalogScreen }) => <CatalogScreen route={route} />}
        </OnDemand>
      );
    case "offer":
      return (
        <OnDemand name="offer" load={() => import("../features/catalog/OfferScreen")}>
          {({ OfferScreen }) => <OfferScreen route={route} />}
        </OnDemand>
      );
    case "inbox":
      return (
        <OnDemand name="inbox" load={() => import("../features/inbox/InboxScreen")}>
          {({ InboxScreen }) => <InboxScreen />}
        </OnDemand>
      );
    case "plans":
      return (
        <OnDemand name="plans" load={() => import("../features/plans/PlansScreen")}>
          {({ PlansScreen }) => <PlansScreen route={route} />}
        </OnDemand>
      );
    case "projects":
      return (
        <OnDemand name="projects" load={() => import("../features/projects/ProjectsScreen")}>
          {({ ProjectsScreen }) => <ProjectsScreen id={route.id} />}
        </OnDemand>
      );
    case "history":
      return (
        <OnDemand name="history" load={() => import("../features/history/HistoryScreen")}>
          {({ HistoryScreen }) => <HistoryScreen />}
        </OnDemand>
      );
    case "settings":
      return (
        <OnDemand name="settings" load={() => import("../features/settings/SettingsScreen")}>
          {({ SettingsScreen }) => <SettingsScreen />}
        </OnDemand>
      );
  }
}
