import { ChevronDown } from 'lucide-react';
import { useId } from 'react';

interface Props {
  label: string;
  /** It shows only its arrow. */
  isBare?: boolean;
  items: { label: string; hint: string; run: () => void }[];
}

export function MenuButton({ label, isBare, items }: Props) {
  const id = useId();
  return (
    <>
      <button className="button" popoverTarget={id} aria-label={label}>
        {!isBare && label} <ChevronDown />
      </button>
      <div id={id} className="menu" popover="auto">
        {items.map((item) => (
          <button key={item.label} popoverTarget={id} popoverTargetAction="hide" onClick={item.run}>
            {item.label}
            <small>{item.hint}</small>
          </button>
        ))}
      </div>
    </>
  );
}
