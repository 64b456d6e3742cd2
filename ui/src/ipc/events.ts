import { listen } from "@tauri-apps/api/event";
import type { CoreEvent } from "./generated/CoreEvent";
import type { DesktopEvent } from "./generated/DesktopEvent";

interface Events {
  core: CoreEvent;
  desktop: DesktopEvent;
}

/** Listens for as long as the window lives. */
export async function subscribe<N extends keyof Events>(
  name: N,
  handle: (event: Events[N]) => void,
) {
  await listen<Events[N]>(name, ({ payload }) => handle(payload));
}
