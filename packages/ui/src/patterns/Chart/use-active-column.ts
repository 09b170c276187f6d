import { useState, type DOMAttributes } from 'react';

interface ActiveColumn {
  /** The column under the pointer or chosen by keyboard, if any. */
  active: number | undefined;
  plotProps: DOMAttributes<HTMLElement>;
}

export function useActiveColumn(count: number): ActiveColumn {
  const [chosen, setChosen] = useState<number>();
  const last = count - 1;
  const clamp = (index: number): number => Math.max(0, Math.min(last, index));
  const active = chosen === undefined || count === 0 ? undefined : clamp(chosen);

  const followPointer: DOMAttributes<HTMLElement>['onPointerMove'] = (event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    setChosen(Math.floor(((event.clientX - left) / width) * count));
  };

  return {
    active,
    plotProps: {
      onPointerDown: followPointer,
      onPointerMove: followPointer,
      // A finger leaves as soon as it lifts; its read-out stays until the plot loses focus.
      onPointerLeave: (event) => {
        if (event.pointerType === 'mouse') setChosen(undefined);
      },
      onFocus: () => setChosen((current) => current ?? last),
      onBlur: () => setChosen(undefined),
      onKeyDown: (event) => {
        const from = active ?? last;
        const targets: Partial<Record<string, number>> = {
          ArrowLeft: from - 1,
          ArrowDown: from - 1,
          ArrowRight: from + 1,
          ArrowUp: from + 1,
          Home: 0,
          End: last,
        };
        const target = targets[event.key];
        if (event.key === 'Escape') setChosen(undefined);
        if (target === undefined) return;
        event.preventDefault();
        setChosen(clamp(target));
      },
    },
  };
}
