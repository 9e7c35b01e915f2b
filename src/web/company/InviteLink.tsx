import { type ReactNode, useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { Button } from '../widgets/Button.tsx';
import { copyText } from '../widgets/copy-text.ts';
import './InviteLink.css';

function QrCode({ text }: { readonly text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

interface InviteLinkProps {
  readonly label: string;
  readonly address: string;
  readonly token: string;
}

/** The token follows a `#`, so a browser never sends it as part of an address. */
export function InviteLink({ label, address, token }: InviteLinkProps): ReactNode {
  const link = `${address}/join#${token}`;
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const [showsCode, setShowsCode] = useState(false);

  async function copy(): Promise<void> {
    box.current?.select();
    if (await copyText(link)) setCopied(link);
  }

  return (
    <div className="invite-link">
      <input ref={box} readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
      <Button onPress={() => void copy()}>{copied === link ? 'Copied' : 'Copy'}</Button>
      <Button pressed={showsCode} onPress={() => setShowsCode(!showsCode)}>
        QR code
      </Button>
      {showsCode && <QrCode text={link} />}
    </div>
  );
}
