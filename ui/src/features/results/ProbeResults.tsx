import { Banner } from "../../components/Banner";
import { Facts, Section } from "../../components/Page";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import type { ProbeSide } from "../../ipc/generated/ProbeSide";
import type { ProbeSummary } from "../../ipc/generated/ProbeSummary";
import { Verbatim } from "./Transcript";

export function ProbeResults({ summary }: { summary: ProbeSummary }) {
  return (
    <>
      <Banner>
        <strong>{t("probe-conclusion", { finding: findingOf(summary) })}</strong>
        <p>{summary.request}</p>
      </Banner>
      <div className="probe-sides">
        <Side title={t("side-with")} side={summary.withSkill} />
        <Side title={t("side-without")} side={summary.withoutSkill} />
      </div>
    </>
  );
}

function findingOf({ artifactsIdentical }: ProbeSummary) {
  if (artifactsIdentical === null) return t("probe-one-side");
  return artifactsIdentical ? t("probe-same-files") : t("probe-other-files");
}

function Side({ title, side }: { title: string; side: ProbeSide | null }) {
  const first = side?.firstAction;
  return (
    <Section title={title}>
      {side === null ? (
        <p className="block soft">{t("not-measured")}</p>
      ) : (
        <div className="block stack">
          <Facts
            facts={[
              [t("probe-first-action"), first ? `${first.kind} ${first.detail}` : t("probe-none")],
              [t("probe-read-skill"), side.readSkill ? t("probe-seen") : t("probe-not-seen")],
              [t("probe-files"), joinItems(side.createdFiles) || t("probe-none")],
            ]}
          />
          <Verbatim text={side.finalMessage} />
        </div>
      )}
    </Section>
  );
}
