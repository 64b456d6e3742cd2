import { Button } from "../../components/Button";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { ask } from "../runs/asking";
import { HealthPill } from "./HealthPill";

/** Each eval node that measures the skill, whether or not it has ever run. */
export function SuiteList({ page: { card, suites, results } }: { page: SkillPage }) {
  if (suites.length === 0) return null;
  return (
    <Section title={t("suite-list")}>
      {suites.map(({ node, name, subject, cases, problem }) => {
        const result = results.find((it) => it.suite?.node === node);
        return (
          <div key={node} className="row">
            <div className="grow">
              <strong title={node}>{name}</strong>
              <p className="soft">{problem ?? t("suite-about", { cases, subject })}</p>
            </div>
            <HealthPill health={result?.suite?.health ?? "no-data"} />
            {problem === null && (
              <Button
                variant="link"
                aria-label={t("suite-run-named", { name })}
                onPress={() => ask({ to: "run", skills: [card.id], kind: "suite", node })}
              >
                {t("suite-run")}
              </Button>
            )}
          </div>
        );
      })}
    </Section>
  );
}
