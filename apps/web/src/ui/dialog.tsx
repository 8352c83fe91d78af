import { type ReactElement, type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button.tsx";
import styles from "./dialog.module.css";
import { Row, Stack } from "./layout.tsx";

interface DialogProps {
  open: boolean;
  title: string;
  /** Called when Esc is pressed. */
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ open, title, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  function heedEscape(event: SyntheticEvent): void {
    // React passes it on to any dialog that this one lies in.
    event.stopPropagation();
    // A field that keeps its text on losing the focus must do so while it is still there.
    dialog.current?.querySelector<HTMLElement>(":focus")?.blur();
    onClose();
  }

  // A browser may skip `cancel` and send only `close`. That comes a frame late, when the dialog may be open again.
  function heedLateClose(): void {
    if (open && !dialog.current?.open) onClose();
  }

  return (
    <dialog ref={dialog} className={styles.dialog} aria-labelledby={id} onCancel={heedEscape} onClose={heedLateClose}>
      {open && (
        <Stack>
          <h2 id={id}>{title}</h2>
          {children}
        </Stack>
      )}
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, "onClose"> {
  /** Names the deed, such as `End the game`. */
  confirmLabel: string;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks before something that cannot be undone. Cancel has the focus, so a key pressed twice does no harm. */
export function ConfirmDialog({ confirmLabel, onConfirm, onCancel, children, ...dialog }: ConfirmProps): ReactElement {
  return (
    <Dialog onClose={onCancel} {...dialog}>
      <p>{children}</p>
      <Row className={styles.answers}>
        <Button onClick={onCancel}>Cancel</Button>
        <Button tone="danger" onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </Row>
    </Dialog>
  );
}
