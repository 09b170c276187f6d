import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ownerEarningMessages } from '../../../messages/en/staff/owner-earning';
import { useMessages } from '../../../messages/use-messages';
import type { FieldBinding } from '../../../patterns/Form/use-form';
import { Section } from '../../../patterns/Section/Section';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { IconButton } from '../../../primitives/IconButton/IconButton';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import * as styles from './EarningScreen.css';

interface RuleListProps<Rule> extends FieldBinding<Rule[]> {
  title: string;
  description: string;
  /** Such as "tier". */
  noun: string;
  blank: Rule;
  children: (rule: Rule, change: (fields: Partial<Rule>) => void) => ReactNode;
}

/** Rules of one kind, each with its fields, to add to and remove from. */
export function RuleList<Rule>({
  title,
  description,
  noun,
  blank,
  value,
  errorMessage,
  onChange,
  children,
}: RuleListProps<Rule>): ReactNode {
  const texts = useMessages(ownerEarningMessages);
  return (
    <Card>
      <Section title={title} description={description}>
        {value.map((rule, index) => (
          <Card
            key={index}
            variant="sunken"
            padding="sm"
            role="group"
            aria-label={`${title} ${index + 1}`}
            className={styles.row}
          >
            <Stack gap={3}>
              {children(rule, (fields) =>
                onChange(value.map((each, at) => (at === index ? { ...each, ...fields } : each))),
              )}
            </Stack>
            <IconButton
              size="sm"
              icon={X}
              label={texts.removeThis({ noun })}
              onPress={() => onChange(value.filter((_, at) => at !== index))}
            />
          </Card>
        ))}
        {errorMessage && <Banner tone="critical">{errorMessage}</Banner>}
        <Inline>
          <Button
            variant="outline"
            size="sm"
            icon={Plus}
            onPress={() => onChange([...value, blank])}
          >
            {texts.add({ noun })}
          </Button>
        </Inline>
      </Section>
    </Card>
  );
}
