import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { Confirm } from "../../components/Modal";
import { Tag } from "../../components/Pill";
import { Failure, Loading } from "../../components/States";
import { useSettled } from "../../components/useSettled";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { toUiError } from "../../ipc/errors";
import type { OpenFile } from "../../ipc/generated/OpenFile";
import { VisibleText } from "../viewer/invisible";
import { CodeEditor, type EditorHandle } from "./CodeEditor";
import { ConflictDialog } from "./ConflictDialog";
import { setDraft, useDraft } from "./drafts";
import { EditorStatus } from "./EditorStatus";
import { useSave } from "./useSave";
import "../viewer/Pane.css";
import "./Editor.css";

const CHECK_AFTER_MS = 250;

interface Props {
  skill: string;
  path: string;
  line?: number;
  onDone: () => void;
}

export function Editor(props: Props) {
  const file = useQuery(read("open_file", { id: props.skill, path: props.path }));
  const hasDraft = useDraft(props.skill, props.path) !== undefined;
  if (file.isPending) return <Loading />;
  if (file.isSuccess) return <Editing {...props} onDisk={file.data} />;
  const isGone = toUiError(file.error).code === "not_found";
  if (isGone && hasDraft) return <Editing {...props} onDisk={null} />;
  return <Failure error={file.error} onRetry={() => file.refetch()} />;
}

/** With no draft it follows the disk. With one, a change on disk becomes a conflict. */
function Editing({ skill, path, line, onDone, onDisk }: Props & { onDisk: OpenFile | null }) {
  const kept = useDraft(skill, path);
  const draft = kept?.text === onDisk?.text ? undefined : kept;
  const text = draft?.text ?? onDisk?.text ?? "";
  const [isComparing, setComparing] = useState(false);
  const save = useSave(skill, path, { onConflict: () => setComparing(true) });
  const hasConflict = !!draft && draft.base !== onDisk?.sha256 && !save.isPending;
  const editor = useRef<EditorHandle>(null);
  const check = useQuery({
    ...read("check_draft", { id: skill, path, text: useSettled(text, CHECK_AFTER_MS) }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });

  // A draft that has come to match the disk is over, and so is its conflict.
  const isSpent = kept !== undefined && draft === undefined;
  useEffect(() => {
    if (!isSpent) return;
    setDraft(skill, path, null);
    setComparing(false);
  }, [isSpent, skill, path]);

  const type = (typed: string) => {
    const base = draft?.base ?? onDisk?.sha256 ?? "";
    setDraft(skill, path, typed === onDisk?.text ? null : { text: typed, base });
  };
  const submit = () => draft && save.run(draft.text, draft.base);
  const leave = () => {
    setDraft(skill, path, null);
    onDone();
  };
  return (
    <section className="editor pane panel" aria-label={t("editor", { path })}>
      <div className="pane-header">
        <strong>
          <VisibleText text={path} />
        </strong>
        <span className="grow">{draft && <Tag tone="warn">{t("editor-unsaved")}</Tag>}</span>
        {draft ? (
          <Confirm
            title={t("editor-discard-title")}
            text={t("editor-discard-text", { path })}
            action={t("editor-discard")}
            onConfirm={leave}
          >
            <Button>{t("editor-discard")}</Button>
          </Confirm>
        ) : (
          <Button onPress={leave}>{t("editor-done")}</Button>
        )}
        <Button variant="primary" isDisabled={!draft} isPending={save.isPending} onPress={submit}>
          {t("editor-save")}
        </Button>
      </div>
      {hasConflict && (
        <Banner
          tone="warn"
          role="alert"
          action={<Button onPress={() => setComparing(true)}>{t("conflict-compare")}</Button>}
        >
          {onDisk ? t("conflict-changed") : t("conflict-deleted")}
        </Banner>
      )}
      {(save.error || onDisk?.read_only) && (
        <Banner tone="warn" role="alert">
          <strong>{save.error?.message ?? onDisk?.read_only}</strong> {save.error?.hint}
        </Banner>
      )}
      <CodeEditor
        ref={editor}
        {...{ path, text, line }}
        check={check.data}
        onChange={type}
        onSave={submit}
      />
      {check.data && <EditorStatus check={check.data} onGoTo={(to) => editor.current?.goTo(to)} />}
      {isComparing && draft && (
        <ConflictDialog
          key={onDisk?.sha256}
          {...{ skill, path, draft, onDisk }}
          onClose={() => setComparing(false)}
        />
      )}
    </section>
  );
}
