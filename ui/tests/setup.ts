import "@testing-library/jest-dom/vitest";
import { cleanup, configure } from "@testing-library/react";
import { afterEach } from "vitest";
import { toasts } from "../src/components/Toasts";
import { useDrafts } from "../src/features/editor/drafts";
import { useDragging } from "../src/features/folders/DropOverlay";
import { useLayout } from "../src/features/library/LibraryScreen";
import { usePaletteOpen } from "../src/features/palette/Palette";
import { useLastAgent } from "../src/features/runs/AgentFields";
import { stopAsking } from "../src/features/runs/asking";
import { cache } from "../src/ipc/cache";
import { useHistory } from "../src/navigation/history";

// The window fetches these when they are first shown. Compiling them is no part of a test's time.
import.meta.glob("../src/features/*/{*Screen,QuestionDialog}.tsx", { eager: true });

// A ceiling for a busy machine. No test waits for it.
configure({ asyncUtilTimeout: 15_000 });

// happy-dom lays nothing out, and a virtual list with no size shows no rows.
Object.defineProperties(HTMLElement.prototype, {
  offsetWidth: { get: () => 1000 },
  clientHeight: { get: () => 600 },
  offsetHeight: { get: () => 20 },
});

afterEach(() => {
  cleanup();
  cache.clear();
  toasts.clear();
  useHistory.setState(useHistory.getInitialState());
  useHistory.getState().present.memory.scrollTop = 0;
  useHistory.getState().present.memory.openedCard = null;
  useLayout.setState({ layout: "cards" });
  usePaletteOpen.setState(false);
  stopAsking();
  useLastAgent.setState(useLastAgent.getInitialState());
  useDragging.setState(false);
  useDrafts.setState({ drafts: {} });
});
