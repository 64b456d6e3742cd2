import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "../../components/Button";
import { Dropdown, Segments } from "../../components/Choices";
import { PageBody, PageHeader, Section } from "../../components/Page";
import { Loaded } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { PresetList } from "../../ipc/generated/PresetList";
import type { ProjectChoices } from "../../ipc/generated/ProjectChoices";
import type { ProjectPick } from "../../ipc/generated/ProjectPick";
import type { ProjectSelection } from "../../ipc/generated/ProjectSelection";
import type { ProjectSetUp } from "../../ipc/generated/ProjectSetUp";
import { ChangeDialog } from "./ChangeDialog";
import { offerOptions, Ticks } from "./Ticks";

const BUILT_IN = "built-in";
const SELECTIONS: ProjectSelection[] = ["preset", "full", "custom"];
const USUAL: ProjectPick = { selection: "preset", ids: [] };

export function SetUp({ id }: { id: string }) {
  const [catalog, setCatalog] = useState(BUILT_IN);
  const choices = useQuery({ ...read("project_choices", { id, catalog }), gcTime: 0 });
  return (
    <>
      {choices.isError && catalog !== BUILT_IN && (
        <div className="block">
          <Button onPress={() => setCatalog(BUILT_IN)}>{t("sync-use-built-in")}</Button>
        </div>
      )}
      <Loaded query={choices}>
        {(loaded) => <Form key={catalog} {...{ id, catalog, setCatalog }} choices={loaded} />}
      </Loaded>
    </>
  );
}

interface FormProps {
  id: string;
  catalog: string;
  setCatalog: (catalog: string) => void;
  choices: ProjectChoices;
}

function Form({ id, catalog, setCatalog, choices }: FormProps) {
  const { name, detection, presets } = choices;
  const [presetId, setPresetId] = useState(detection.preset);
  const [targets, setTargets] = useState(choices.suggested_targets);
  const [picks, setPicks] = useState<ProjectSetUp["picks"]>([USUAL, USUAL, USUAL]);
  const [isPreviewing, setPreviewing] = useState(false);
  const preset = presets.find((it) => it.id === presetId) ?? presets[0];
  if (!preset) return null;
  const chosen: ProjectSetUp = { name: null, preset: preset.id, targets, picks };
  const choosePreset = (next: string) => {
    const lists = presets.find((it) => it.id === next)?.lists;
    const isOffered = (index: number) => (one: string) =>
      lists?.[index]?.offers.some((offer) => offer.id === one);
    const kept = picks.map((pick, index) => ({ ...pick, ids: pick.ids.filter(isOffered(index)) }));
    setPicks(kept as typeof picks);
    setPresetId(next);
  };
  return (
    <>
      <PageHeader title={t("sync-set-up-named", { name })}>
        <Button
          variant="primary"
          isDisabled={targets.length === 0}
          onPress={() => setPreviewing(true)}
        >
          {t("sync-preview")}
        </Button>
      </PageHeader>
      <PageBody>
        <div className="column">
          <p className="soft">{t("sync-idea")}</p>
          <Section title={t("sync-start-from")}>
            <Choice label={t("sync-catalog")} text={t("sync-catalog-text")}>
              <Dropdown
                label={t("sync-catalog")}
                variant="plain"
                options={choices.catalogs.map((it) => ({ value: it, label: it }))}
                value={catalog}
                onChange={setCatalog}
              />
            </Choice>
            <Choice
              label={t("sync-preset")}
              text={`${preset.description} ${t("sync-detected", { preset: detection.preset, reason: detection.reason })}`}
            >
              <Dropdown
                label={t("sync-preset")}
                variant="plain"
                options={presets.map((it) => ({ value: it.id, label: it.id }))}
                value={preset.id}
                onChange={choosePreset}
              />
            </Choice>
          </Section>
          <Section title={t("sync-tools")}>
            <Ticks
              options={choices.targets.map((it) => ({ value: it.target, label: it.name }))}
              value={targets}
              onChange={setTargets}
            />
          </Section>
          {preset.lists.map((list, index) => (
            <List
              key={list.kind}
              list={list}
              pick={picks[index] ?? USUAL}
              onChange={(pick) => setPicks(picks.with(index, pick) as typeof picks)}
            />
          ))}
        </div>
      </PageBody>
      {isPreviewing && (
        <ChangeDialog
          ask={{ project: id, catalog, request: { kind: "set_up", choices: chosen } }}
          onClose={() => setPreviewing(false)}
        />
      )}
    </>
  );
}

function Choice({ label, text, children }: { label: string; text: string; children: ReactNode }) {
  return (
    <div className="row">
      <div className="grow">
        <strong>{label}</strong>
        <p className="soft">{text}</p>
      </div>
      {children}
    </div>
  );
}

interface ListProps {
  list: PresetList;
  pick: ProjectPick;
  onChange: (pick: ProjectPick) => void;
}

/** Ticking anything makes the selection custom. */
function List({ list, pick, onChange }: ListProps) {
  const selection = pick.selection ?? "preset";
  const ids = selection === "custom" ? pick.ids : list[selection];
  const title = t(`sync-kind-${list.kind}`);
  return (
    <Section
      title={title}
      aside={
        <Segments
          label={title}
          options={SELECTIONS.map((value) => ({ value, label: t(`sync-selection-${value}`) }))}
          value={selection}
          onChange={(next) => onChange({ selection: next, ids: next === "custom" ? ids : [] })}
        />
      }
    >
      {list.offers.length === 0 ? (
        <p className="block soft">{t("sync-no-offers")}</p>
      ) : (
        <Ticks
          options={offerOptions(list.offers)}
          value={ids}
          onChange={(chosen) => onChange({ selection: "custom", ids: chosen })}
        />
      )}
    </Section>
  );
}
