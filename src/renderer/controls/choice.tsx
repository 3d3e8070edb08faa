interface Props<Key extends string> {
  label: string;
  /** Each value with its name. */
  options: Record<Key, string>;
  value: Key;
  onChoose: (value: Key) => void;
}

export function Choice<Key extends string>({ label, options, value, onChoose }: Props<Key>) {
  return (
    <select
      aria-label={label}
      title={label}
      value={value}
      onChange={(event) => onChoose(event.target.value as Key)}
    >
      {Object.entries<string>(options).map(([key, name]) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  );
}
