import { MergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "../../components/Button";
import { FormDialog } from "../../components/FormDialog";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { OpenFile } from "../../ipc/generated/OpenFile";
import { offerUndo } from "../history/offerUndo";
import { type Draft, setDraft } from "./drafts";
import { setup } from "./setup";
import { useSave } from "./useSave";

interface Props {
  skill: string;
  path: string;
  draft: Draft;
  /** `null` if the file was deleted. */
  onDisk: OpenFile | null;
  onClose: () => void;
}

/** Both versions side by side. No way out of it loses either. */
export function ConflictDialog({ skill, path, draft, onDisk, onClose }: Props) {
  const save = useSave(skill, path, { onSaved: onClose });
  const keepBoth = useCommand("add_file", {
    onSuccess: (applied) => {
      setDraft(skill, path, null);
      offerUndo(applied);
      onClose();
    },
  });
  const copy = path.replace(/(?=\.[^./]+$)|$/, ".mine");
  return (
    <FormDialog
      isWide
      title={t("conflict-title", { path })}
      action={t("conflict-save")}
      command={keepBoth.error ? keepBoth : save}
      onSubmit={() => save.run(draft.text, onDisk?.sha256 ?? null)}
      onClose={onClose}
      otherAction={
        onDisk && (
          <Button onPress={() => keepBoth.run({ id: skill, path: copy, text: draft.text })}>
            {t("conflict-keep-both", { copy })}
          </Button>
        )
      }
    >
      <p className="soft">{onDisk ? t("conflict-text") : t("conflict-deleted")}</p>
      <div className="conflict-sides">
        <strong>{t("conflict-theirs")}</strong>
        <strong>{t("conflict-mine")}</strong>
      </div>
      <Sides
        path={path}
        theirs={onDisk?.text ?? ""}
        mine={draft.text}
        onChange={(text) => setDraft(skill, path, { ...draft, text })}
      />
    </FormDialog>
  );
}

interface SidesProps {
  path: string;
  theirs: string;
  mine: string;
  onChange: (mine: string) => void;
}

function Sides({ path, theirs, mine, onChange }: SidesProps) {
  const [parent, setParent] = useState<HTMLElement | null>(null);
  const currentMine = useEffectEvent(() => mine);
  const change = useEffectEvent(onChange);
  useEffect(() => {
    if (!parent) return;
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) change(state.doc.toString());
    });
    const view = new MergeView({
      parent,
      a: {
        doc: theirs,
        extensions: [setup(path, t("conflict-theirs")), EditorState.readOnly.of(true)],
      },
      b: { doc: currentMine(), extensions: [setup(path, t("conflict-mine")), listener] },
      revertControls: "a-to-b",
      renderRevertControl: takeButton,
      collapseUnchanged: {},
    });
    return () => view.destroy();
  }, [parent, path, theirs]);
  return <div ref={setParent} className="code conflict panel" />;
}

function takeButton() {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: "→",
  });
  button.title = t("conflict-take");
  button.setAttribute("aria-label", button.title);
  // CodeMirror listens for the mouse alone. A click that no mouse made has no detail.
  button.addEventListener("click", ({ detail }) => {
    if (detail === 0) button.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
  });
  return button;
}
