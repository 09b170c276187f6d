import { Pagination } from '@regulars/ui';
import { useState, type ReactNode } from 'react';

export default function Example(): ReactNode {
  const [page, setPage] = useState(1);
  return <Pagination page={page} pageSize={20} total={412} onChange={setPage} hasSummary />;
}
