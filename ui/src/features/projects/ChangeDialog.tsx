import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Fold } from "../../components/Folded";
import { FormDialog } from "../../components/FormDialog";
import { Section } from "../../components/Page";
import { Loaded } from "../../components/States";
import { joinItems } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { ProjectAsk } from "../../ipc/generated/ProjectAsk";
import type { ProjectPreview } from "../../ipc/generated/ProjectPreview";
import { useSaving } from "../history/useSaving";
import { ConflictResolver } from "../merge/ConflictResolver";
import type { Resolutions } from "../merge/resolutions";
import { FileDiffs } from "../viewer/Diff";
import { FileTree } from "./FileTree";
import { Problems } from "./Problems";

/** Previews any change to a project, and applies it on a yes. */
export function ChangeDialog({ ask: first, onClose }: { ask: ProjectAsk; onClose: () => void }) {
  const [resolutions, setResolutions] = useState<Resolutions>({});
  const { kind } = first.request;
  const ask: ProjectAsk = kind === "upgrade" ? { ...first, request: { kind, resolutions } } : first;
  const preview = useQuery({
    ...read("preview_project", { ask }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  const apply = useSaving("apply_project", onClose, preview);
  const { data } = preview;
  return (
    <FormDialog
      title={data?.summary ?? t("loading")}
      isWide
      action={data?.files.length ? t("sync-apply") : null}
      isBlocked={preview.isFetching || !!data?.open.length}
      command={apply}
      onSubmit={() => data && apply.run({ ask, token: data.token })}
      onClose={onClose}
    >
      <Loaded query={preview}>
        {(loaded) => (
          <>
            {loaded.withoutBase.length > 0 && (
              <Banner>{t("sync-without-base", { paths: joinItems(loaded.withoutBase) })}</Banner>
            )}
            {loaded.conflicts.length > 0 && (
              <ConflictResolver
                conflicts={loaded.conflicts}
                resolutions={resolutions}
                onChange={setResolutions}
              />
            )}
            <Effects preview={loaded} />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}

function Effects({ preview }: { preview: ProjectPreview }) {
  const { files, merged, discarded, kept, collisions, problems, notices, isInvalid } = preview;
  // What touches a person's own words is never folded away.
  const theirs = files.filter(({ path }) => merged.includes(path) || discarded.includes(path));
  const rest = files.filter((file) => !theirs.includes(file));
  return (
    <>
      {problems.length > 0 && (
        <Section title={isInvalid ? t("sync-errors") : t("sync-left")}>
          <Problems problems={problems} />
        </Section>
      )}
      {discarded.length > 0 && (
        <Banner tone="warn">{t("sync-discards", { paths: joinItems(discarded) })}</Banner>
      )}
      {collisions.length > 0 && (
        <Banner>{t("sync-collisions", { paths: joinItems(collisions) })}</Banner>
      )}
      {kept.length > 0 && <p className="soft">{t("sync-kept", { count: kept.length })}</p>}
      {theirs.length > 0 && <FileDiffs files={theirs} />}
      {files.length === 0 && !isInvalid && <p className="soft">{t("sync-nothing")}</p>}
      {files.length > 0 && (
        <Section title={t("sync-files", { count: files.length })}>
          <FileTree files={files} />
        </Section>
      )}
      {notices.length > 0 && (
        <Fold label={t("sync-note-count", { count: notices.length })}>
          <Problems problems={notices} />
        </Fold>
      )}
      {rest.length > 0 && (
        <Fold label={t("sync-diffs")}>
          <FileDiffs files={rest} />
        </Fold>
      )}
    </>
  );
}
