import { useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { Field, Tick } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { useAction } from "../../components/useAction";
import { joinItems, joinSentences } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { Contributing } from "../../ipc/features/sources";
import type { Contributed } from "../../ipc/generated/Contributed";
import type { Contribution } from "../../ipc/generated/Contribution";
import type { UiError } from "../../ipc/generated/UiError";
import { useShortPath } from "../marks/Path";
import { FileDiffs } from "../viewer/Diff";

interface Props {
  title: string;
  request: Contributing;
  draft: Contribution;
  /** The skill or its source is no longer as `draft` shows it. */
  onChanged: () => void;
  onDone: (done: Contributed | null) => void;
  onClose: () => void;
}

/** Each ticked file is shown with its diff, so nothing is sent unseen. */
export function Review({ title, request, draft, onChanged, onDone, onClose }: Props) {
  const { files, kept_back, warnings, route, token } = draft;
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const [description, setDescription] = useState("");
  const [error, setError] = useState<UiError | null>(null);
  const short = useShortPath();
  const onError = (failure: UiError) => {
    setError(failure);
    if (failure.code === "changed") onChanged();
  };
  const send = useCommand("send_contribution", { onSuccess: onDone, onError });
  const save = useCommand("save_contribution", { onSuccess: onDone, onError });
  const stop = useAction("stop_contributions");

  const ticked = files.filter((file) => file.can_send && (ticks.get(file.path) ?? file.ticked));
  const args = {
    ...request,
    choice: { files: ticked.map(({ path }) => path), description, token },
  };
  const isBlocked = ticked.length === 0;
  const main = route === "patch" ? save : send;
  return (
    <FormDialog
      {...{ title, isBlocked }}
      isWide
      action={t("sending-action", { route })}
      otherAction={
        route !== "patch" && (
          <Button isDisabled={isBlocked} isPending={save.isPending} onPress={() => save.run(args)}>
            {t("sending-action", { route: "patch" })}
          </Button>
        )
      }
      command={{ isPending: main.isPending, error }}
      onSubmit={() => main.run(args)}
      // The push may have gone through, so the dialog stays to say how it ended.
      onClose={send.isPending ? () => stop.run() : onClose}
    >
      <Banner>{short(draft.consequence)}</Banner>
      {warnings.map((warning) => (
        <Banner key={warning} tone="warn">
          {warning}
        </Banner>
      ))}
      <Field
        label={t("sending-description")}
        placeholder={t("sending-description-example")}
        value={description}
        onChange={setDescription}
      />
      <ul className="panel rows" aria-label={t("files")}>
        {files.map((file) => {
          const isOn = ticked.includes(file);
          return (
            <li key={file.path} className="row">
              {file.can_send ? (
                <Tick
                  label={file.path}
                  isOn={isOn}
                  onToggle={() => setTicks(new Map(ticks).set(file.path, !isOn))}
                />
              ) : (
                <s>{file.path}</s>
              )}
              <span className="soft grow">{joinSentences(file.notes)}</span>
            </li>
          );
        })}
      </ul>
      {kept_back.length > 0 && (
        <p className="soft">{t("sending-kept-back", { files: joinItems(kept_back) })}</p>
      )}
      <FileDiffs files={ticked} />
    </FormDialog>
  );
}
