import { useEffect, useState } from 'react';

const CONFIRMATION_MS = 2000;

export interface Copier {
  /** True for two seconds after each successful copy. */
  isCopied: boolean;
  copy: (text: string) => void;
}

export function useCopy(): Copier {
  const [recentCopies, setRecentCopies] = useState(0);

  useEffect(() => {
    if (recentCopies === 0) return undefined;
    const timer = setTimeout(() => setRecentCopies(0), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [recentCopies]);

  async function write(text: string): Promise<void> {
    await navigator.clipboard.writeText(text);
    setRecentCopies((count) => count + 1);
  }

  return {
    isCopied: recentCopies > 0,
    copy: (text) => {
      write(text).catch((error: unknown) => console.error('Failed to copy', error));
    },
  };
}
