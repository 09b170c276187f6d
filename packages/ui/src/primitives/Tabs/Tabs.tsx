import { clsx } from 'clsx';
import { Tabs as RadixTabs } from 'radix-ui';
import type { ReactNode, Ref } from 'react';
import { useFormat } from '../../messages/use-format';
import type { RootProps } from '../../theme/root-props';
import * as styles from './Tabs.css';

export interface TabItem<Value extends string> {
  value: Value;
  label: string;
  /** Mounted only while this tab is chosen. */
  content: ReactNode;
  /** How many items the panel holds. */
  count?: number;
}

export interface TabsProps<Value extends string> extends RootProps {
  /** Names the list of tabs for assistive technology. */
  label: string;
  /** The tabs, from left to right. */
  items: readonly TabItem<Value>[];
  /** The chosen tab. Leave it out and the tabs keep their own state, starting at the first. */
  value?: Value;
  /** Called with the chosen tab's value. */
  onChange?: (value: Value) => void;
  ref?: Ref<HTMLDivElement>;
}

/** Switches between views of one subject. */
export function Tabs<Value extends string>({
  label,
  items,
  value,
  onChange,
  className,
  ref,
  ...root
}: TabsProps<Value>): ReactNode {
  const format = useFormat();
  function report(chosen: string): void {
    const item = items.find((candidate) => candidate.value === chosen);
    if (item) onChange?.(item.value);
  }

  return (
    <RadixTabs.Root
      {...root}
      ref={ref}
      className={clsx(styles.root, className)}
      value={value}
      defaultValue={items[0]?.value}
      onValueChange={report}
    >
      <RadixTabs.List aria-label={label} className={styles.list}>
        {items.map((item) => (
          <RadixTabs.Trigger key={item.value} value={item.value} className={styles.tab}>
            {item.label}{' '}
            {item.count !== undefined && (
              <span className={styles.count}>{format.number(item.count)}</span>
            )}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
      {items.map((item) => (
        <RadixTabs.Content key={item.value} value={item.value} className={styles.panel}>
          {item.content}
        </RadixTabs.Content>
      ))}
    </RadixTabs.Root>
  );
}
