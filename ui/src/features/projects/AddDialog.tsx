import { useState } from "react";
import { FormDialog } from "../../components/FormDialog";
import { Section } from "../../components/Page";
import { t } from "../../i18n/messages";
import type { ProjectItem } from "../../ipc/generated/ProjectItem";
import type { ProjectKind } from "../../ipc/generated/ProjectKind";
import type { ProjectPage } from "../../ipc/generated/ProjectPage";
import type { ProjectRequest } from "../../ipc/generated/ProjectRequest";
import type { ProjectTarget } from "../../ipc/generated/ProjectTarget";
import { offerOptions, Ticks } from "./Ticks";

const KINDS: ProjectKind[] = ["skill", "agent", "rule"];

interface Props {
  page: ProjectPage;
  onAsk: (request: ProjectRequest) => void;
  onClose: () => void;
}

export function AddDialog({ page: { other_items, other_targets }, onAsk, onClose }: Props) {
  const [targets, setTargets] = useState<ProjectTarget[]>([]);
  const [ids, setIds] = useState<Record<ProjectKind, string[]>>({ skill: [], agent: [], rule: [] });
  const items: ProjectItem[] = [
    ...targets.map((target) => ({ kind: "target" as const, target })),
    ...KINDS.flatMap((of) => ids[of].map((id) => ({ kind: "source" as const, of, id }))),
  ];
  return (
    <FormDialog
      title={t("sync-add-title")}
      isWide
      action={t("sync-preview")}
      isBlocked={items.length === 0}
      command={{ isPending: false, error: null }}
      onSubmit={() => onAsk({ kind: "add", items })}
      onClose={onClose}
    >
      <p className="soft">{t("sync-add-text")}</p>
      {other_targets.length > 0 && (
        <Section title={t("sync-tools")}>
          <Ticks
            options={other_targets.map(({ target, name }) => ({ value: target, label: name }))}
            value={targets}
            onChange={setTargets}
          />
        </Section>
      )}
      {KINDS.map((kind) => {
        const offers = other_items.filter((offer) => offer.kind === kind);
        if (offers.length === 0) return null;
        return (
          <Section key={kind} title={t(`sync-kind-${kind}`)}>
            <Ticks
              options={offerOptions(offers)}
              value={ids[kind]}
              onChange={(chosen) => setIds({ ...ids, [kind]: chosen })}
            />
          </Section>
        );
      })}
    </FormDialog>
  );
}
