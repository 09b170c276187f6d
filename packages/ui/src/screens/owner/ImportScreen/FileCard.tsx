import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ImportScreen.css';

interface FileCardProps {
  fileName: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function FileCard({ fileName, action, children }: FileCardProps): ReactNode {
  return (
    <Card>
      <Stack gap={4}>
        <Inline gap={3} align="center" isNoWrap>
          <Icon icon={FileSpreadsheet} size="lg" tone="accent" />
          <Text weight="semibold" isTruncated className={styles.fileName}>
            {fileName}
          </Text>
          {action}
        </Inline>
        {children}
      </Stack>
    </Card>
  );
}
