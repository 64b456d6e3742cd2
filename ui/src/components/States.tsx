import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../i18n/messages";
import { toUiError } from "../ipc/errors";
import { Button } from "./Button";
import "./States.css";

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  children: (data: T) => ReactNode;
}

/** Shows a read's loading and error states, and hands its data to `children`. */
export function Loaded<T>({ query, children }: LoadedProps<T>) {
  if (query.isError) return <Failure error={query.error} onRetry={() => query.refetch()} />;
  if (query.isPending) return <Loading />;
  return children(query.data);
}

export function Loading({ label = t("loading") }: { label?: string }) {
  return (
    <div className="state loading" role="status">
      <LoaderCircle />
      {label}
    </div>
  );
}

export function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { message, hint } = toUiError(error);
  return (
    <div className="state" role="alert">
      <Empty icon={CircleAlert} title={message} text={hint}>
        <Button onPress={onRetry}>{t("try-again")}</Button>
      </Empty>
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text?: string | null;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className="state empty">
      <Icon />
      <p className="empty-title">{title}</p>
      {text && <p className="soft">{text}</p>}
      {children && <div className="inline">{children}</div>}
    </div>
  );
}
