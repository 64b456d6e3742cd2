import { Banner } from "../../components/Banner";
import { FoldedList } from "../../components/Folded";
import { PageBody, Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";
import { statusLook } from "../marks/looks";
import { OriginTags } from "../marks/Marks";
import { About, Relatives } from "./About";
import { Findings } from "./Findings";
import { Ladder } from "./Ladder";
import { Locations } from "./Locations";
import { Measurements } from "./Measurements";
import "./OverviewTab.css";

export function OverviewTab({ page }: { page: SkillPage }) {
  const { card, score, problems } = page;
  const { tone } = statusLook[card.status.kind];
  const { text, action, target } = card.next;
  return (
    <PageBody>
      <div className="overview">
        <div className="overview-lead stack">
          {card.description !== null && <p className="overview-description">{card.description}</p>}
          <div className="inline">
            <OriginTags card={card} />
          </div>
          {(tone === "warn" || tone === "bad") && (
            <Banner
              tone={tone}
              action={
                target.kind !== "overview" && (
                  <RouteLink to={skillRoute(card.id, target)}>{action}</RouteLink>
                )
              }
            >
              {text}
            </Banner>
          )}
        </div>
        <div className="column">
          {problems.length > 0 && (
            <Section title={t("problems")}>
              <FoldedList items={problems}>
                {({ path, message }, index) => (
                  <li key={index} className="block">
                    <p className="path">{path}</p>
                    {message}
                  </li>
                )}
              </FoldedList>
            </Section>
          )}
          {page.results.length > 0 && <Measurements page={page} />}
          {score && <Ladder level={score.level} />}
          {score && <Findings skill={card.id} score={score} />}
          {page.results.length === 0 && <Measurements page={page} />}
        </div>
        <div className="column">
          {page.locations.length > 0 && <Locations locations={page.locations} />}
          <About page={page} />
          <Relatives page={page} />
        </div>
      </div>
    </PageBody>
  );
}
