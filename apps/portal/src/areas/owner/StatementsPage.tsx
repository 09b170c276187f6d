import { exportStatement, listStatements } from '@regulars/domain/contract';
import { statementFileName } from '@regulars/domain/reports';
import { StatementsScreen } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { useWholeList } from '../../api/use-query';
import { useUrlState } from '../../hooks/use-url-state';
import { saveFile } from '../../lib/save-file';

async function download(month: string): Promise<void> {
  saveFile(await api.call(exportStatement, { params: { month } }), statementFileName(month));
}

export function StatementsPage(): ReactNode {
  const url = useUrlState();
  const statements = useWholeList(listStatements, {});
  return (
    <StatementsScreen
      statements={statements.state}
      month={url.text('month')}
      onMonthChange={(month) => url.update({ month })}
      onDownload={(month) => submit(() => download(month))}
      onRetry={() => void statements.refresh()}
    />
  );
}
