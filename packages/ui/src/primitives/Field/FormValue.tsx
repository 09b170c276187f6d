import { useLayoutEffect, useRef, type ReactNode } from 'react';

interface FormValueProps {
  name: string | undefined;
  value: string;
  /** Stops `Form` and a native form from submitting. */
  problem: string | undefined;
  isDisabled: boolean | undefined;
}

/** What a field of several parts submits. Not `type="hidden"`, which browsers never validate. */
export function FormValue({ name, value, problem, isDisabled }: FormValueProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.setCustomValidity(problem ?? ''), [problem]);
  return (
    <input
      ref={input}
      hidden
      tabIndex={-1}
      name={name}
      value={value}
      disabled={isDisabled}
      onChange={() => undefined}
    />
  );
}
