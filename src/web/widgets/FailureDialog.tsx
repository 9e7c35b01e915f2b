import type { ReactNode } from 'react';
import type { Task } from '../shell/use-task.ts';
import { Dialog } from './Dialog.tsx';
import { FaultList } from './FaultList.tsx';

/** Opens when a task has failed. */
export function FailureDialog({ title, task }: { readonly title: string; readonly task: Task }): ReactNode {
  if (!task.failure) return null;
  return (
    <Dialog title={title} onClose={task.dismiss}>
      <FaultList title={task.failure.message} faults={task.failure.faults} />
    </Dialog>
  );
}
