import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import './Dialog.css';

interface DialogProps {
  readonly title: string;
  /** Room for two columns. */
  readonly wide?: boolean;
  /** Buttons that stay in sight while the rest scrolls. With them, a stray click outside does not close the dialog. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, footer, children, onClose }: DialogProps): ReactNode {
  return (
    <ModalOverlay className="dialog-overlay" isOpen isDismissable={!footer} onOpenChange={onClose}>
      <Modal className={wide ? 'dialog wide' : 'dialog'}>
        <AriaDialog className="dialog-frame">
          <div className="dialog-header">
            <Heading slot="title">{title}</Heading>
            <button type="button" className="icon-button" aria-label="Close" onClick={onClose}>
              ×
            </button>
          </div>
          <div className="dialog-body">{children}</div>
          {footer && <div className="dialog-footer actions">{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
