import type { ReactNode } from 'react';
import { Button } from '../widgets/Button.tsx';
import './RefusalNote.css';

/** Why the server turned an answer down. It stays until the next answer. */
export function RefusalNote({ message, onDismiss }: { message: string; onDismiss(): void }): ReactNode {
  return (
    <div className="refusal-note">
      <span role="alert">{message}</span>
      <Button onPress={onDismiss}>Dismiss</Button>
    </div>
  );
}
