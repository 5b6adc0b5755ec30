/** Must be called from a tap. The field goes beside `near`, since outside an open dialog it could not be selected. */
export function copyText(text: string, near: Element): boolean {
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'unseen',
  });
  near.after(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- A plain-HTTP page has no other way.
  const isCopied = document.execCommand('copy');
  field.remove();
  if (near instanceof HTMLElement) near.focus();
  return isCopied;
}
