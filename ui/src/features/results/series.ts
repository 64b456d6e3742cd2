import type { RunInfo } from "../../ipc/generated/RunInfo";

type Series = [RunInfo, ...RunInfo[]];

/** Runs whose rates can be compared: one kind, on one host, model and backend. Order is kept. */
export function seriesOf(runs: RunInfo[]): Series[] {
  const all = new Map<string, Series>();
  for (const run of runs) {
    const { host, model, backend } = run.agent;
    const key = JSON.stringify([
      run.kind,
      host,
      run.model_resolved ?? model,
      backend,
      run.is_imported,
    ]);
    const series = all.get(key);
    if (series) series.push(run);
    else all.set(key, [run]);
  }
  return [...all.values()];
}
