import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { useHotkey } from './use-hotkey.ts';

interface AnswerButtonProps extends ComponentProps<typeof Button> {
  /** It has come under the mouse or taken the focus, or no longer has. */
  onPreview?(shown: boolean): void;
  /** It was pressed while refused. A finger cannot hover to learn why. */
  onRefused?(refusal: string): void;
}

/** A button of the question bar. The sensible answer is on Enter, and its own key still works. */
export function AnswerButton({ hotkey, onPreview, onRefused, ...button }: AnswerButtonProps): ReactNode {
  const { primary, refusal, onPress } = button;
  useHotkey(primary && refusal === undefined && hotkey !== 'Enter' ? hotkey : undefined, onPress);
  return (
    <span
      className="press"
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPreview?.(true)}
      onPointerLeave={() => onPreview?.(false)}
      onFocus={() => onPreview?.(true)}
      onBlur={() => onPreview?.(false)}
      onClick={() => refusal && onRefused?.(refusal)}
    >
      <Button hotkey={primary ? 'Enter' : hotkey} {...button} />
    </span>
  );
}
