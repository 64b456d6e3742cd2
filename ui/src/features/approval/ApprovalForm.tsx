import { type MouseEvent, type SubmitEvent, useState } from "react";
import { Banner } from "../../components/Banner";
import { Button } from "../../components/Button";
import { Field } from "../../components/Fields";
import { t } from "../../i18n/messages";
import { useCommand } from "../../ipc/cache";
import type { Review } from "../../ipc/generated/Review";

export interface Identity {
  /** `null` until the person changes the name given last time. */
  name: string | null;
  passphrase: string;
}

interface Props {
  skill: string;
  review: Review;
  identity: Identity;
  onIdentityChange: (identity: Identity) => void;
  onLookAgain: () => void;
  onWrong: () => void;
  onNext: () => void;
}

export function ApprovalForm({
  skill,
  review,
  identity,
  onIdentityChange,
  onLookAgain,
  onWrong,
  onNext,
}: Props) {
  const { key, token, refusal } = review;
  const [note, setNote] = useState("");
  const [repeated, setRepeated] = useState("");
  const [wasTried, setTried] = useState(false);
  const approve = useCommand("approve", { onSuccess: onNext });

  const name = identity.name ?? review.approver ?? "";
  const passphrase = key === "unprotected" ? "" : identity.passphrase;
  const slips = {
    name: name.trim() === "" ? t("approval-name-missing") : undefined,
    passphrase: key === "protected" && passphrase === "" ? t("passphrase-missing") : undefined,
    repeated: key === "none" && repeated !== passphrase ? t("passphrase-mismatch") : undefined,
  };
  const shown: Partial<typeof slips> = wasTried ? slips : {};
  const hasChanged = approve.error?.code === "changed";
  const isBlocked = refusal !== null || hasChanged;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    if (isBlocked || approve.isPending || Object.values(slips).some(Boolean)) return;
    approve.run({
      request: {
        skill,
        golden: review.golden.id,
        token,
        name: name.trim(),
        note: note.trim(),
        passphrase,
      },
    });
  }

  return (
    <form onSubmit={submit} onClickCapture={ignoreDoubleClick}>
      {refusal !== null ? (
        <Banner tone="warn" role="alert">
          {refusal}
        </Banner>
      ) : (
        <div className="approval-fields">
          <Field
            label={t("approval-name")}
            value={name}
            error={shown.name}
            onChange={(typed) => onIdentityChange({ ...identity, name: typed })}
          />
          <Field
            label={t("note")}
            placeholder={t("note-placeholder")}
            value={note}
            onChange={setNote}
          />
          {key !== "unprotected" && (
            <Field
              type="password"
              label={t("passphrase")}
              placeholder={key === "none" ? t("passphrase-recommended") : undefined}
              value={passphrase}
              error={shown.passphrase}
              onChange={(typed) => onIdentityChange({ ...identity, passphrase: typed })}
            />
          )}
          {key === "none" && (
            <Field
              type="password"
              label={t("passphrase-repeat")}
              value={repeated}
              error={shown.repeated}
              onChange={setRepeated}
            />
          )}
        </div>
      )}
      {approve.error && (
        <Banner
          tone="warn"
          role="alert"
          action={
            hasChanged && (
              <Button variant="link" autoFocus onPress={onLookAgain}>
                {t("look-again")}
              </Button>
            )
          }
        >
          <strong>{approve.error.message}</strong>{" "}
          {hasChanged ? t("approval-changed") : approve.error.hint}
        </Banner>
      )}
      <div className="approval-actions">
        <p className="grow soft small">{refusal === null && t(`signing-${key}`)}</p>
        <Button isDisabled={approve.isPending} onPress={onWrong}>
          {t("approval-wrong")}
        </Button>
        <Button isDisabled={approve.isPending} onPress={onNext}>
          {t("skip")}
        </Button>
        <Button
          type="submit"
          variant="primary"
          isDisabled={isBlocked}
          isPending={approve.isPending}
        >
          {t("approve")}
        </Button>
      </div>
    </form>
  );
}

/** The second click would land on the next golden's button. */
function ignoreDoubleClick(event: MouseEvent) {
  if (event.detail > 1) event.preventDefault();
}
