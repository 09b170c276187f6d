import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { Accordion as Radix } from 'radix-ui';
import type { ReactNode, Ref } from 'react';
import type { RootProps } from '../../theme/root-props';
import { Icon } from '../Icon/Icon';
import * as styles from './Accordion.css';

export interface AccordionItem<Value extends string> {
  value: Value;
  title: string;
  /** A quieter line under the title, such as the setting's present value. */
  description?: string;
  /** Mounted only while the item is open. */
  content: ReactNode;
}

export interface AccordionProps<Value extends string> extends RootProps {
  /** The sections, from top to bottom. */
  items: readonly AccordionItem<Value>[];
  /** The open items. Leave it out to let the accordion keep its own state. */
  value?: NoInfer<Value>[];
  /** The items that start open, when it keeps its own state. */
  defaultValue?: NoInfer<Value>[];
  /** Called with the items that are now open. */
  onChange?: (value: Value[]) => void;
  /** The level of the titles in the page's outline. Defaults to 3. */
  level?: 2 | 3 | 4;
  ref?: Ref<HTMLDivElement>;
}

/** Titled sections that open on a press, for what most people will not need. */
export function Accordion<Value extends string>({
  items,
  onChange,
  level = 3,
  className,
  ...root
}: AccordionProps<Value>): ReactNode {
  const Title = `h${level}` as const;
  const values = items.map(({ value }) => value);
  return (
    <Radix.Root
      {...root}
      type="multiple"
      className={clsx(styles.root, className)}
      onValueChange={(open) => onChange?.(values.filter((value) => open.includes(value)))}
    >
      {items.map(({ value, title, description, content }) => (
        <Radix.Item key={value} value={value} className={styles.item}>
          <Radix.Header asChild>
            <Title className={styles.heading}>
              <Radix.Trigger className={styles.trigger}>
                <span>
                  {title} {description && <span className={styles.description}>{description}</span>}
                </span>
                <Icon icon={ChevronDown} tone="secondary" className={styles.chevron} />
              </Radix.Trigger>
            </Title>
          </Radix.Header>
          <Radix.Content className={styles.content}>{content}</Radix.Content>
        </Radix.Item>
      ))}
    </Radix.Root>
  );
}
