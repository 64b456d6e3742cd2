import type { ReactNode } from "react";
import {
  Modal as AriaModal,
  Dialog,
  DialogTrigger,
  Heading,
  ModalOverlay,
  type ModalOverlayProps,
} from "react-aria-components";
import { t } from "../i18n/messages";
import { Button } from "./Button";
import "./Modal.css";

interface Props extends Omit<ModalOverlayProps, "className" | "children"> {
  className: string;
  children: ReactNode;
}

export function Modal({ className, children, ...props }: Props) {
  return (
    <ModalOverlay {...props} className="backdrop">
      <AriaModal ref={catchFocusAfterwards} className={`modal ${className}`}>
        {children}
      </AriaModal>
    </ModalOverlay>
  );
}

/**
 * React Aria gives the focus back to a dialog's opener, a frame after it closes. If what the dialog
 * did took the opener away, the keyboard goes on from the screen's tab or heading.
 */
function catchFocusAfterwards() {
  const catchFocus = () => {
    if (document.activeElement !== document.body) return;
    const tab = document.querySelector<HTMLElement>("[role=tab][aria-selected=true]");
    (tab ?? document.querySelector("h1"))?.focus();
  };
  return () => void requestAnimationFrame(() => requestAnimationFrame(catchFocus));
}

export const isModalOpen = () => document.querySelector(".modal") !== null;

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
  /** The button that asks. */
  children: ReactNode;
}

export function Confirm({ title, text, action, onConfirm, children }: ConfirmProps) {
  return (
    <DialogTrigger>
      {children}
      <Modal className="confirm" isDismissable>
        <Dialog role="alertdialog" className="stack">
          <Heading slot="title">{title}</Heading>
          <p className="soft">{text}</p>
          <div className="inline">
            <Button slot="close" autoFocus>
              {t("cancel")}
            </Button>
            <Button slot="close" variant="danger" onPress={onConfirm}>
              {action}
            </Button>
          </div>
        </Dialog>
      </Modal>
    </DialogTrigger>
  );
}
