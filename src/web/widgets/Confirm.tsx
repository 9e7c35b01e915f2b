import type { ReactNode } from 'react';
import { useTask } from '../shell/use-task.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { FaultList } from './FaultList.tsx';

interface ConfirmProps {
  readonly title: string;
  /** The label of the button that goes ahead. */
  readonly verb: string;
  readonly children: ReactNode;
  onConfirm(): Promise<unknown>;
  onClose(): void;
}

/** Asks before something is destroyed, and stays open with the reason if that fails. */
export function Confirm({ title, verb, children, onConfirm, onClose }: ConfirmProps): ReactNode {
  const task = useTask();
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button danger onPress={() => task.run(() => onConfirm().then(onClose))}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      {children}
      <FaultList title={task.failure?.message} />
    </Dialog>
  );
}
