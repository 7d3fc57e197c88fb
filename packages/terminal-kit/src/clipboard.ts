/** OSC 52 works over SSH too, and a terminal that does not allow it ignores it. */
export function offerToClipboard(text: string): void {
  process.stdout.write(`\u001B]52;c;${Buffer.from(text).toString('base64')}\u0007`);
}
