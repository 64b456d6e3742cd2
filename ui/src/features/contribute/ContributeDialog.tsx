import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Field } from "../../components/Fields";
import { FormDialog } from "../../components/FormDialog";
import { Loading } from "../../components/States";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { toUiError } from "../../ipc/errors";
import type { Card } from "../../ipc/generated/Card";
import type { Contributed } from "../../ipc/generated/Contributed";
import { useShortPath } from "../marks/Path";
import { Outcome } from "./Outcome";
import { Review } from "./Review";

/** Finds the source, or asks for one; then the review; then where the commit went. */
export function ContributeDialog({ card, onClose }: { card: Card; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [to, setTo] = useState<string | null>(null);
  const [done, setDone] = useState<Contributed | null>(null);
  const request = { id: card.id, to };
  const draft = useQuery({ ...read("preview_contribution", request), gcTime: 0 });
  const stop = useAction("stop_contributions");
  const short = useShortPath();
  const frame = {
    title: t("sending-title", { name: card.name }),
    onClose: () => {
      if (draft.isFetching) stop.run();
      onClose();
    },
  };
  const notice = {
    ...frame,
    action: null,
    command: { isPending: false, error: null },
    onSubmit() {},
  };

  if (done) {
    return (
      <FormDialog {...notice}>
        <Outcome {...done} />
      </FormDialog>
    );
  }
  if (draft.isError) {
    const wanted = typed.trim() || null;
    return (
      <FormDialog
        {...frame}
        action={wanted === to ? t("try-again") : t("sending-look")}
        command={{ isPending: draft.isFetching, error: null }}
        onSubmit={() => (wanted === to ? void draft.refetch() : setTo(wanted))}
      >
        <p role="alert">{short(toUiError(draft.error).message)}</p>
        <Field
          autoFocus
          label={t("sending-to")}
          placeholder={t("sources-address-example")}
          hint={t("sending-to-hint")}
          value={typed}
          onChange={setTyped}
        />
      </FormDialog>
    );
  }
  if (draft.isPending || draft.data.files.length === 0) {
    return (
      <FormDialog {...notice}>
        {draft.isPending ? (
          <Loading label={t("sending-comparing")} />
        ) : (
          <p>{t("sending-nothing", { source: short(draft.data.source) })}</p>
        )}
      </FormDialog>
    );
  }
  return (
    <Review
      {...frame}
      request={request}
      draft={draft.data}
      onChanged={() => void draft.refetch()}
      onDone={setDone}
    />
  );
}
