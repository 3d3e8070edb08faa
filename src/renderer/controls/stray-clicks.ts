/** A double click is one press. Its second click would otherwise decide on whatever has just taken the first one's place. */
export function ignoreStrayClicks(): void {
  let first: Element | null = null;
  window.addEventListener(
    'click',
    (event) => {
      const button = (event.target as Element).closest('button');
      if (event.detail <= 1) first = button;
      else if (button && (button !== first || !button.matches('[aria-pressed], [aria-expanded]'))) {
        event.stopPropagation();
        event.preventDefault();
      }
    },
    { capture: true },
  );
}
