import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./Button";

interface Props extends Omit<ComponentProps<typeof Button>, "onPress"> {
  /** Rendered only while it is open, so that it reads nothing before and keeps nothing after. */
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, ...props }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...props} onPress={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
