/** The second half of a double click must not press what the first half put under the pointer. */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  const guard = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (event.detail === 1) first = target.closest('button');
    if (event.detail < 2 || first === null) return;
    if (first.isConnected && first.closest('dialog') === target.closest('dialog')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, { capture: true });
}
