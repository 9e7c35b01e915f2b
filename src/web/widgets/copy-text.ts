/** Tells whether it worked. Browsers keep the clipboard's own interface from plain HTTP, which is what a LAN has. */
export async function copyText(text: string): Promise<boolean> {
  if (isSecureContext)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', supply);
  const done = document.execCommand('copy');
  document.removeEventListener('copy', supply);
  return done;
}
