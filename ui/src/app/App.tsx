import { QueryClientProvider } from "@tanstack/react-query";
import { I18nProvider } from "react-aria-components";
import { Boundary } from "../components/Boundary";
import { Failure } from "../components/States";
import { Toasts } from "../components/Toasts";
import { DropOverlay } from "../features/folders/DropOverlay";
import { Palette } from "../features/palette/Palette";
import { Questions } from "../features/runs/Questions";
import { useTheme } from "../features/settings/preferences";
import { Sidebar } from "../features/sidebar/Sidebar";
import { useLocale } from "../i18n/following";
import { cache } from "../ipc/cache";
import { useVisit } from "../navigation/history";
import { Screen } from "./Screen";
import { useShortcuts } from "./useShortcuts";
import { Warnings } from "./Warnings";
import "./App.css";

export function App() {
  return (
    <QueryClientProvider client={cache}>
      <Localised />
    </QueryClientProvider>
  );
}

function Localised() {
  return (
    <I18nProvider locale={useLocale()}>
      <Window />
    </I18nProvider>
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
          <Screen route={route} />
        </Boundary>
      </main>
      <Questions />
      <Palette />
      <DropOverlay />
      <Toasts />
    </div>
  );
}
