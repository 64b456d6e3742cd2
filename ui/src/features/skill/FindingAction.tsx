import { Button } from "../../components/Button";
import { t } from "../../i18n/messages";
import type { Finding } from "../../ipc/generated/Finding";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { RouteLink } from "../../navigation/RouteLink";
import { editorRoute, type SkillRoute } from "../../navigation/routes";
import { FixButton } from "../fixes/FixButton";
import { ask } from "../runs/asking";

/** The rules that are met on a tab of their own, and not by editing a file. */
const TABS: Record<string, "evals" | "goldens" | "misses"> = {
  "evals-present": "evals",
  "evals-verifiable": "evals",
  "triggers-present": "evals",
  "golden-approved": "goldens",
  "misses-log-present": "misses",
  "no-stale-open-miss": "misses",
  "fixed-miss-has-eval": "misses",
};

/** Leads straight to where a finding is dealt with. */
export function FindingAction({ page, finding }: { page: SkillPage; finding: Finding }) {
  const { rule, file, line } = finding;
  const { id } = page.card;
  if (rule === "run-evidence" || rule === "run-fresh") {
    return (
      <Button variant="link" onPress={() => ask({ to: "run", skills: [id] })}>
        {rule === "run-fresh" ? t("rerun") : t("run-open")}
      </Button>
    );
  }
  if (page.read_only !== null) return null;

  const keys = page.fixes
    .filter((fix) => fix.rule === rule && fix.file === file && fix.line === line)
    .map(({ key }) => key);
  if (keys.length > 0) {
    return <FixButton skill={id} choice={{ kind: "these", keys }} label={t("fix")} />;
  }
  const link = (to: SkillRoute, label: string) => <RouteLink to={to}>{label}</RouteLink>;
  const isBroken = page.problems.some(({ path }) => path === file);
  const tab = TABS[rule];
  if (tab && !isBroken) {
    const place = { evals: t("evals"), goldens: t("goldens"), misses: t("misses") }[tab];
    return link({ screen: "skill", id, tab, view: "cases" }, t("go-to", { place }));
  }
  // A result is earned by a run, never by typing.
  const isEditable =
    page.files.some(({ path }) => path === file) && !/^evals\/results\//.test(file);
  return isEditable ? link(editorRoute(id, file, line), t("file-edit")) : null;
}
