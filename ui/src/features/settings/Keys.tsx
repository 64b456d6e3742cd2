import { Button } from "../../components/Button";
import { Confirm } from "../../components/Modal";
import { Section } from "../../components/Page";
import { notify } from "../../components/Toasts";
import { useAction } from "../../components/useAction";
import { t } from "../../i18n/messages";
import type { KeyState } from "../../ipc/generated/KeyState";
import type { Signer } from "../../ipc/generated/Signer";

export function OwnKey({ state, signer }: { state: KeyState; signer: Signer | null }) {
  return (
    <Section title={t("own-key")}>
      <div className="block">
        <p>{t(`key-state-${state}`)}</p>
        {signer && <p className="path">{signer.fingerprint}</p>}
      </div>
      {signer && (
        <div className="block stack">
          <p className="soft">{t("own-key-share")}</p>
          <pre className="signer-line">{signer.line}</pre>
        </div>
      )}
    </Section>
  );
}

export function Signers({ signers }: { signers: Signer[] }) {
  const remove = useAction("remove_signer");
  const accept = useAction("pick_signers", (count) => {
    if (count !== null)
      notify({ tone: count > 0 ? "good" : "neutral", title: t("signers-accepted", { count }) });
  });
  return (
    <Section title={t("signers")}>
      {signers.map(({ principal, fingerprint, line }) => (
        <div key={line} className="row">
          <div className="grow">
            <strong>{principal}</strong>
            <p className="path">{fingerprint}</p>
          </div>
          <Confirm
            title={t("signer-remove-title", { name: principal })}
            text={t("signer-remove-text")}
            action={t("remove")}
            onConfirm={() => remove.run({ fingerprint })}
          >
            <Button variant="quiet" aria-label={t("remove-named", { name: principal })}>
              {t("remove")}
            </Button>
          </Confirm>
        </div>
      ))}
      <div className="row">
        <p className="grow soft">{t("signers-text")}</p>
        <Button isPending={accept.isPending} onPress={() => accept.run()}>
          {t("signers-add")}
        </Button>
      </div>
    </Section>
  );
}
