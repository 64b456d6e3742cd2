import type { FormEvent, ReactNode } from "react";
import { Dialog, Form, Heading } from "react-aria-components";
import { t } from "../i18n/messages";
import type { UiError } from "../ipc/generated/UiError";
import { Banner } from "./Banner";
import { Button } from "./Button";
import { Modal } from "./Modal";

interface Props {
  title: string;
  /** The label of the button that submits. With none, the dialog can only be closed. */
  action: string | null;
  /** A second way to go on, beside that button. */
  otherAction?: ReactNode;
  isWide?: boolean;
  /** It cannot be submitted yet. */
  isBlocked?: boolean;
  command: { isPending: boolean; error: UiError | null };
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Shows what a command would do and asks. A failure shows in place, and the dialog stays open. */
export function FormDialog(props: Props) {
  const { title, action, otherAction, isWide, command, onSubmit, onClose, children } = props;
  const { isBlocked } = props;
  const { isPending, error } = command;
  const submit = (event: FormEvent) => {
    event.preventDefault();
    // React passes it on through the portal, to any form that opened this dialog.
    event.stopPropagation();
    if (action !== null && !isPending && !isBlocked) onSubmit();
  };
  return (
    <Modal className={isWide ? "form-dialog wide" : "form-dialog"} isOpen onOpenChange={onClose}>
      <Dialog>
        <Form onSubmit={submit}>
          <Heading slot="title">{title}</Heading>
          <div className="form-dialog-body stack">{children}</div>
          {error && (
            <Banner tone="warn" role="alert">
              <strong>{error.message}</strong> {error.hint}
            </Banner>
          )}
          <div className="inline">
            <Button onPress={onClose}>{action === null ? t("close") : t("cancel")}</Button>
            {otherAction}
            {action !== null && (
              <Button type="submit" variant="primary" isDisabled={isBlocked} isPending={isPending}>
                {action}
              </Button>
            )}
          </div>
        </Form>
      </Dialog>
    </Modal>
  );
}
