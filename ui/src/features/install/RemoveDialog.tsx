import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { FormDialog } from "../../components/FormDialog";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { Card } from "../../ipc/generated/Card";
import type { InstallPlace } from "../../ipc/generated/InstallPlace";
import type { RemoveRequest } from "../../ipc/generated/RemoveRequest";
import { amend } from "../../navigation/history";
import { libraryRoute } from "../../navigation/routes";
import { useShortPath } from "../marks/Path";
import { AgentTicks } from "./Choices";
import { Edits, Effects, Notes, Paths, Scripts } from "./Parts";
import { afterApplying, useAgreement } from "./useAgreement";

interface Props {
  card: Card;
  /** What Skillmark recorded. `null` deletes the folder, which it did not install. */
  places: InstallPlace[] | null;
  onClose: () => void;
}

export function RemoveDialog({ card: { id, name, path }, places, onClose }: Props) {
  const recorded = (places ?? []).flatMap(({ agents, agent_names }) =>
    agents.map((agent, index) => ({ id: agent, name: agent_names[index] ?? agent })),
  );
  const [agents, setAgents] = useState(recorded.map((agent) => agent.id));
  const request: RemoveRequest = places ? { kind: "recorded", id, agents } : { kind: "folder", id };
  const isChosen = agents.length > 0 || recorded.length === 0;
  const preview = useQuery({
    ...read("preview_removal", { request }),
    enabled: isChosen,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { token, skills: [skill] = [] } = preview.data ?? {};
  const agreement = useAgreement(token);
  const { consent } = agreement;
  const leave = () => {
    onClose();
    // This page is that folder's.
    if (skill?.places.some((place) => place.path === path)) amend(libraryRoute());
  };
  const apply = useCommand("apply_removal", afterApplying(preview, leave));
  const isShown = isChosen && preview.isSuccess && !preview.isPlaceholderData;
  const folder = useShortPath()(path);
  return (
    <FormDialog
      title={places ? t("removing-title", { name }) : t("removing-folder-title", { path: folder })}
      action={places ? t("removing-remove") : t("removing-delete")}
      isBlocked={!isShown || (!!skill?.edits.length && !consent.discard_edits)}
      command={apply}
      onSubmit={() => token && apply.run({ request, token, consent })}
      onClose={onClose}
    >
      {!places && <Banner tone="warn">{t("removing-not-ours")}</Banner>}
      {recorded.length > 1 && <AgentTicks agents={recorded} value={agents} onChange={setAgents} />}
      {!isChosen && <p className="soft">{t("installing-choose-agent")}</p>}
      {isChosen && (
        <Loaded query={preview}>
          {({ notes }) =>
            skill && (
              <div className="installing stack" aria-busy={preview.isPlaceholderData}>
                <Effects title={t("removing-goes")} places={skill.places} extras={skill.extras} />
                <Effects title={t("removing-made")} places={skill.new_places} />
                {skill.left.length > 0 && (
                  <section aria-label={t("removing-left")}>
                    <h3>{t("removing-left")}</h3>
                    <Paths paths={skill.left} />
                  </section>
                )}
                <Notes notes={notes} />
                <Scripts scripts={skill.script ? [skill.script] : []} agreement={agreement} />
                <Edits paths={skill.edits} agreement={agreement} />
              </div>
            )
          }
        </Loaded>
      )}
    </FormDialog>
  );
}
