import { PageBody } from "../../components/Page";
import type { SkillPage } from "../../ipc/generated/SkillPage";
import type { SkillRoute } from "../../navigation/routes";
import { Cases } from "./Cases";

export function EvalsTab({ page, route }: { page: SkillPage; route: SkillRoute }) {
  return (
    <PageBody>
      <div className="column">
        <Cases page={page} route={route} />
      </div>
    </PageBody>
  );
}
