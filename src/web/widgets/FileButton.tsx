import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import './FileButton.css';

interface FileButtonProps {
  readonly children: ReactNode;
  /** Shown over the page while a file is dragged across it. */
  readonly dropHint: string;
  onFile(file: File): void;
}

/** True while a file hovers over the window. */
function useFileDrop(onFile: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      const file = event.dataTransfer.files[0];
      if (event.type === 'drop' && file) take(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}

/** Takes a file that is chosen, or dropped anywhere on the page. */
export function FileButton({ children, dropHint, onFile }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const hovering = useFileDrop(onFile);
  return (
    <>
      <Button onPress={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Lets the same file be chosen again once it has been corrected.
          target.value = '';
        }}
      />
      {hovering && <div className="drop-hint">{dropHint}</div>}
    </>
  );
}
