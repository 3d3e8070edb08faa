import { useState } from 'react';

interface Props {
  label: string;
  name: string;
  defaultValue: string;
  placeholder?: string;
  hint?: string;
  /** Is given the text without the blanks around it. */
  problemWith: (text: string) => string | undefined;
}

/** A field that keeps its form open while it is wrong, so that nothing typed in the others is lost. */
export function CheckedField({ label, defaultValue, hint, problemWith, ...rest }: Props) {
  const [text, setText] = useState(defaultValue);
  const [wasRefused, setRefused] = useState(false);
  const problem = problemWith(text.trim());
  const isShown = wasRefused && problem !== undefined;
  return (
    <label>
      {label}
      <input
        {...rest}
        ref={(input) => input?.setCustomValidity(problem ?? '')}
        value={text}
        aria-invalid={isShown}
        onChange={(event) => setText(event.target.value)}
        onInvalid={(event) => {
          event.preventDefault();
          setRefused(true);
          event.currentTarget.form?.querySelector<HTMLElement>('input:invalid')?.focus();
        }}
      />
      {isShown ? (
        <small className="problem" role="alert">
          {problem}
        </small>
      ) : (
        hint && <small>{hint}</small>
      )}
    </label>
  );
}
