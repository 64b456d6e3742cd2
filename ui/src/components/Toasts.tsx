import { X } from "lucide-react";
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from "react-aria-components";
import { t } from "../i18n/messages";
import { toUiError } from "../ipc/errors";
import { Button, IconButton } from "./Button";
import type { Tone } from "./Pill";
import "./Toasts.css";

interface Notice {
  tone: Tone;
  title: string;
  body?: string | null;
  actions?: { label: string; run: () => void }[];
}

export const toasts = new ToastQueue<Notice>({ maxVisibleToasts: 3 });

export function notify(notice: Notice) {
  const isBrief = notice.tone === "good" && !notice.actions;
  toasts.add(notice, { timeout: isBrief ? 5_000 : 15_000 });
}

export function notifyFailure(error: unknown) {
  const { message, hint } = toUiError(error);
  notify({ tone: "warn", title: message, body: hint });
}

export function Toasts() {
  return (
    <ToastRegion queue={toasts} className="toasts" aria-label={t("notices")}>
      {({ toast }) => (
        <Toast toast={toast} className="toast" data-tone={toast.content.tone}>
          <ToastContent className="grow">
            <Text slot="title">{toast.content.title}</Text>
            {toast.content.body && <Text slot="description">{toast.content.body}</Text>}
          </ToastContent>
          {toast.content.actions?.map(({ label, run }) => (
            <Button key={label} slot="close" variant="link" aria-label={label} onPress={run}>
              {label}
            </Button>
          ))}
          <IconButton slot="close" icon={X} label={t("dismiss")} />
        </Toast>
      )}
    </ToastRegion>
  );
}
