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
      <AriaModal className={`modal ${className}`}>{children}</AriaModal>
    </ModalOverlay>
  );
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
