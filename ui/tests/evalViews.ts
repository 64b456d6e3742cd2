import type { CaseView } from "../src/ipc/generated/CaseView";
import type { EvalsPage } from "../src/ipc/generated/EvalsPage";
import type { TaskView } from "../src/ipc/generated/TaskView";
import type { TriggerView } from "../src/ipc/generated/TriggerView";

const CASE: CaseView = {
  token: "t1",
  file: "evals/evals.json",
  line: 3,
  standing: "usable",
  read_only: null,
};

export function taskView(prompt: string, fields: Partial<TaskView> = {}): TaskView {
  const expectations: TaskView["draft"]["expectations"] = [
    { kind: "contains", text: "high tide", origin: 0 },
    { kind: "other", text: "tool_order: Read", origin: 1 },
  ];
  const draft = { id: "1", prompt, expectations, expected_output: "", files: [] };
  return { ...CASE, draft, guards: [], ...fields };
}

export function triggerView(query: string): TriggerView {
  return { ...CASE, token: "q1", draft: { query, should_trigger: true } };
}

export function evalsPage(fields: Partial<EvalsPage> = {}): EvalsPage {
  const quota = { count: 1, needed: 3 };
  const counts = { tasks: quota, should_trigger: quota, should_not_trigger: quota };
  return {
    tasks: [taskView("When is high tide?")],
    triggers: [triggerView("Tides today")],
    broken: [],
    progress: { ...counts, triggers: { count: 2, needed: 10 }, level: "skill", missing: [] },
    read_only: null,
    ...fields,
  };
}
