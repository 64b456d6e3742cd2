import { emit } from "@tauri-apps/api/event";
import { mockIPC } from "@tauri-apps/api/mocks";
import { act, render, screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { StrictMode } from "react";
import { App } from "../src/app/App";
import { connect } from "../src/app/connect";
import type { Answer, Args, Command } from "../src/ipc/commands";
import type { CoreEvent } from "../src/ipc/generated/CoreEvent";
import type { DesktopEvent } from "../src/ipc/generated/DesktopEvent";
import { navigate } from "../src/navigation/history";
import type { Route } from "../src/navigation/routes";
import { auditPage } from "./auditViews";
import { AGENT_SWITCHES, contextReport, switchPreview } from "./contextViews";
import { hostsPage } from "./runViews";
import * as views from "./views";

export type Core = { [C in Command]?: (...args: Args<C>) => Answer<C> | Promise<Answer<C>> };

const ONE_SKILL: Core = {
  overview: () => views.overview(),
  library: () => views.libraryPage([views.card()]),
  skill: ({ id }) => views.skillPage({ card: views.card(id) }),
  file: () => views.markdown("# Tide table"),
  inbox: () => ({ groups: [], snoozed: [] }),
  audit: () => auditPage(),
  context: () => contextReport(),
  overlaps: () => ({ pairs: [], omitted: 0 }),
  agent_switches: () => AGENT_SWITCHES,
  preview_switch: ({ request }) => switchPreview(request.skills),
  apply_switch: () => ({ operation: 7, summary: "Switched" }),
  review: ({ golden }) => views.review(golden),
  settings: () => views.settings(),
  hosts: () => hostsPage(),
  runs: () => [],
  desktop_status: () => ({ tray: true }),
};

/** Opens the whole window on a scripted core. A command with no script answers `null`. */
export async function openWindow(script: Core = {}, route?: Route) {
  const core: Core = { ...ONE_SKILL, ...script };
  const calls: { command: string; args: unknown }[] = [];
  mockIPC(
    (command, args) => {
      calls.push({ command, args });
      return core[command as Command]?.(args as never) ?? null;
    },
    { shouldMockEvents: true },
  );
  await connect();
  if (route) navigate(route);
  render(
    <StrictMode>
      <App />
    </StrictMode>,
  );

  const user = userEvent.setup();
  return {
    core,
    user,
    /** The arguments of each call of `command` so far. */
    sent: <C extends Command>(command: C) =>
      calls.filter((call) => call.command === command).map(({ args }) => args as Args<C>[0]),
    press: async (role: string, name: string | RegExp) => user.click(await find(role, name)),
  };
}

export const find = (role: string, name: string | RegExp) => screen.findByRole(role, { name });
export const inside = async (role: string, name: string | RegExp) => within(await find(role, name));

export const emitCore = (event: CoreEvent) => act(() => emit("core", event));
export const emitDesktop = (event: DesktopEvent) => act(() => emit("desktop", event));
