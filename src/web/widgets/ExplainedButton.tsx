import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';

/** A finger cannot hover, so pressing it while it is refused spells out the reason. */
export function ExplainedButton({ children, ...button }: ComponentProps<typeof Button>): ReactNode {
  const { refusal } = button;
  const [told, setTold] = useState<string>();
  return (
    <>
      <span className="press" onClick={() => setTold(refusal)}>
        <Button {...button}>
          <span>{children}</span>
        </Button>
      </span>
      {refusal !== undefined && told === refusal && (
        <small className="refusal" role="alert">
          {refusal}
        </small>
      )}
    </>
  );
}
