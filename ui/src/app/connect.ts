import { notify, notifyFailure } from "../components/Toasts";
import { useDragging } from "../features/folders/DropOverlay";
import { liveRunRoute } from "../features/plans/route";
import { askToRerun, askToRerunStale } from "../features/runs/asking";
import { t } from "../i18n/messages";
import { refresh } from "../ipc/cache";
import { call } from "../ipc/commands";
import { subscribe } from "../ipc/events";
import type { Alert } from "../ipc/generated/Alert";
import type { CoreEvent } from "../ipc/generated/CoreEvent";
import type { DesktopEvent } from "../ipc/generated/DesktopEvent";
import type { PlanNotice } from "../ipc/generated/PlanNotice";
import { staleAfterEvent } from "../ipc/staleness";
import { navigate } from "../navigation/history";
import { routeOf, skillRoute } from "../navigation/routes";

/** Starts following the core and the desktop, and goes where the window was opened to go. */
export async function connect() {
  await Promise.all([subscribe("core", onCoreEvent), subscribe("desktop", onDesktopEvent)]).catch(
    notifyFailure,
  );
  await followDestination();
}

function onCoreEvent(event: CoreEvent) {
  void refresh(staleAfterEvent[event.kind]);
  // The headline waits for the first scan, which may well change no card.
  if (event.kind === "scan_progressed" && !event.scan.running) void refresh(["context_headline"]);
  if ("alert" in event) announce(event.alert, event.kind === "went_stale");
  if (event.kind === "plan_noticed") announcePlan(event.notice);
}

function onDesktopEvent(event: DesktopEvent) {
  switch (event.kind) {
    case "navigate":
      return void followDestination();
    case "dragging":
      return useDragging.setState(event.over);
    case "failed":
      return notifyFailure(event.error);
    default:
      return event satisfies never;
  }
}

/** The desktop may have no notification server, so the window tells it too. */
function announce({ title, body, skill }: Alert, isStale: boolean) {
  const run = () => navigate(skill === null ? { screen: "inbox" } : skillRoute(skill));
  const rerun = {
    label: t("rerun"),
    run: skill === null ? askToRerunStale : () => askToRerun(skill),
  };
  const actions = [...(isStale ? [rerun] : []), { label: t("open"), run }];
  notify({ tone: "warn", title, body, actions });
}

function announcePlan({ title, body, tree, is_finish }: PlanNotice) {
  const actions = [{ label: t("open"), run: () => navigate(liveRunRoute(tree)) }];
  notify({ tone: is_finish ? "good" : "warn", title, body, actions });
}

async function followDestination() {
  const destination = await call("take_destination").catch(notifyFailure);
  if (destination) navigate(routeOf(destination));
}
