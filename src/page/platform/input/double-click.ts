/**
 * Ignores the second click of a double click if the first removed its button, changed the button's text or opened a
 * dialog. The second click would otherwise press something that the player has not seen yet.
 */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  let wording: string | undefined;
  const guard = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (event.detail === 1) {
      first = target.closest('button');
      wording = first?.textContent;
    }
    if (event.detail < 2 || first === null) return;
    const unchanged = first.isConnected && first.textContent === wording;
    if (unchanged && first.closest('dialog') === target.closest('dialog')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, { capture: true });
}
